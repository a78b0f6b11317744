import initialise from "#files-engine";

let loading: Promise<unknown> | undefined;

/** Fetches the engine that opens files from beside this script, once, or again if that failed. */
export async function loadFilesEngine(): Promise<void> {
  loading ??= initialise({ module_or_path: new URL(FILES_ENGINE, import.meta.url) });
  try {
    await loading;
  } catch (thrown) {
    loading = undefined;
    throw thrown;
  }
}

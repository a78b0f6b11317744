//! All that the user can ask the window for.

use typein_model::Model;
use typein_player::Action;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Player(Action),

    Open,
    /// One of the recent files.
    OpenRecent(usize),
    /// Offers the other programs of the file that is running.
    OtherPrograms,
    Insert,
    Recover,
    StartScreen,
    Game(usize),
    Prompt(Model),
    Restart,
    PreviousMachine,
    RunOn(Model),
    Quit,

    SaveListing,
    SaveTape,
    SaveSnapshot,
    LoadSnapshot,
    Screenshot,
    SavePaper,
    TearOffPaper,

    Paste,
    TypeLine,
    CopyScreen,
    CopyListing,

    Editor,
    CloseEditor,
    RunText,
    TakeProgram,
    Find,
    GoToLine,

    Keyboard,
    FullScreen,
    Settings,
    Help,
    /// For one of all the machines' sockets.
    ChooseRom(usize),

    Debugger,
    Step,
    /// Gives the debugger what is in its command line.
    AskDebugger,
    /// Sets or removes the breakpoint at a line in memory.
    Breakpoint(u16),

    /// A key of the keyboard on the screen goes down, or none is down any more.
    Cap(Option<&'static str>),
    /// Opens or closes one of the menus.
    Menu(usize),
    /// An answer to what lies over the machine.
    Answer(Answer),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Dismiss,
    /// Enters the line, saves the work, or takes the draft.
    Accept,
    /// Goes on without saving, or deletes the draft.
    Discard,
    /// One of a problem's choices.
    Choice(usize),
    /// Puts a dropped file into the machine.
    Insert,
    /// Opens a faulty listing in the editor.
    Edit,
}

//! Packs the floating sections into the gaps that the pinned ones leave.

use std::ops::Range;

use crate::error::Errors;
use crate::parse::{Placement, Program};

struct Gap {
    image: usize,
    free: Range<i64>,
}

struct Floater<'a> {
    section: usize,
    size: i64,
    images: &'a [usize],
    alignment: i64,
}

fn length(range: &Range<i64>) -> i64 {
    range.end - range.start
}

/// Moves the extents of the floating sections to their places.
pub fn arrange(program: &Program, extents: &mut [Range<i64>], errors: &mut Errors) {
    let mut gaps = gaps_between_pins(program, extents, errors);
    let mut floaters: Vec<Floater> = Vec::new();
    for (section, own) in program.sections.iter().enumerate() {
        if let Placement::Floating { images, alignment } = &own.placement {
            floaters.push(Floater {
                section,
                size: length(&extents[section]),
                images,
                alignment: *alignment,
            });
        }
    }
    floaters.sort_by_key(|floater| -floater.size);
    floaters
        .retain(|floater| floater.alignment == 1 || !place_aligned(floater, &mut gaps, extents));

    // Sections with one possible image go first. Small gaps, the hardest to use, pick first.
    for most_images in [1, usize::MAX] {
        gaps.sort_by_key(|gap| length(&gap.free));
        for gap in &mut gaps {
            let suits = |floater: &&Floater| {
                floater.alignment == 1
                    && floater.images.len() <= most_images
                    && floater.images.contains(&gap.image)
            };
            let chosen = fullest_choice(
                &floaters.iter().filter(suits).collect::<Vec<_>>(),
                length(&gap.free),
            );
            for &section in &chosen {
                extents[section] = gap.free.start..gap.free.start + length(&extents[section]);
                gap.free.start = extents[section].end;
            }
            floaters.retain(|floater| !chosen.contains(&floater.section));
        }
    }

    let unplaced: i64 = floaters.iter().map(|floater| floater.size).sum();
    for floater in &floaters {
        let free: i64 = gaps
            .iter()
            .filter(|gap| floater.images.contains(&gap.image))
            .map(|gap| length(&gap.free))
            .sum();
        let section = &program.sections[floater.section];
        let (name, size) = (section.name(), floater.size);
        let cause = format!(
            "no room for `{name}`, {size} bytes \
             ({unplaced} bytes are unplaced; {free} are free in gaps)"
        );
        errors.add(&section.place, cause);
        extents[floater.section] = 0x8000..0x8000 + size;
    }
}

fn gaps_between_pins(program: &Program, extents: &[Range<i64>], errors: &mut Errors) -> Vec<Gap> {
    let pinned = program
        .sections
        .iter()
        .zip(extents)
        .filter(|(own, _)| matches!(own.placement, Placement::Pinned(_)));
    let mut pinned: Vec<_> = pinned.collect();
    pinned.sort_by_key(|(_, extent)| (extent.start, extent.end));
    let mut gaps = Vec::new();
    for (image, socket) in program.sockets.iter().enumerate() {
        let (mut next, end, mut previous) = (socket.start, socket.start + socket.size, "");
        for (section, extent) in pinned.extract_if(.., |(_, extent)| {
            (socket.start..end).contains(&extent.start)
        }) {
            if extent.start < next {
                errors.add(
                    &section.place,
                    format!(
                        "`{previous}` overruns this pin by {} bytes",
                        next - extent.start
                    ),
                );
            } else if extent.end > end {
                errors.add(
                    &section.place,
                    format!(
                        "the section overruns its image by {} bytes",
                        extent.end - end
                    ),
                );
            }
            gaps.push(Gap {
                image,
                free: next..extent.start.max(next),
            });
            (next, previous) = (next.max(extent.end), section.name());
        }
        gaps.push(Gap {
            image,
            free: next..end.max(next),
        });
    }
    for (section, _) in pinned {
        errors.add(&section.place, "the pin is in no image");
    }
    gaps
}

fn place_aligned(floater: &Floater, gaps: &mut Vec<Gap>, extents: &mut [Range<i64>]) -> bool {
    let start_in = |gap: &Gap| {
        (gap.free.start + floater.alignment - 1) / floater.alignment * floater.alignment
    };
    let fits = |gap: &&mut Gap| {
        floater.images.contains(&gap.image) && start_in(gap) + floater.size <= gap.free.end
    };
    let Some(gap) = gaps
        .iter_mut()
        .filter(fits)
        .min_by_key(|gap| length(&gap.free))
    else {
        return false;
    };
    let start = start_in(gap);
    extents[floater.section] = start..start + floater.size;
    let after = Gap {
        image: gap.image,
        free: start + floater.size..gap.free.end,
    };
    gap.free.end = start;
    gaps.push(after);
    true
}

/// The sections, in source order, that fill `room` best (a subset sum). Earlier ones are preferred.
fn fullest_choice(candidates: &[&Floater], room: i64) -> Vec<usize> {
    let mut chosen: Vec<usize> = candidates.iter().map(|floater| floater.section).collect();
    if candidates.iter().map(|floater| floater.size).sum::<i64>() > room {
        let room = room as usize;
        let mut reached_by: Vec<Option<&Floater>> = vec![None; room + 1];
        for &floater in candidates.iter().filter(|floater| floater.size > 0) {
            let size = floater.size as usize;
            for total in (size..=room).rev() {
                if reached_by[total].is_none()
                    && (total == size || reached_by[total - size].is_some())
                {
                    reached_by[total] = Some(floater);
                }
            }
            if reached_by[room].is_some() {
                break;
            }
        }
        chosen.clear();
        let mut total = reached_by.iter().rposition(Option::is_some).unwrap_or(0);
        while let Some(floater) = reached_by[total] {
            chosen.push(floater.section);
            total -= floater.size as usize;
        }
    }
    chosen.sort_unstable();
    chosen
}

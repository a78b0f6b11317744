//! Least squares with lower bounds, by coordinate descent.

const SWEEPS: usize = 2000;
/// Where the equations leave a choice, this share of each unknown's own weight holds it near 0.
const DAMPING: f64 = 1e-3;

/// The `x`, nowhere below `least`, that brings each row times `x` closest to its target.
pub fn solve(rows: &[Vec<f64>], targets: &[f64], least: &[f64]) -> Vec<f64> {
    let entries = |unknown: usize| {
        let column = rows.iter().map(|row| row[unknown]).enumerate();
        Vec::from_iter(column.filter(|(_, factor)| *factor != 0.0))
    };
    let columns = Vec::from_iter((0..least.len()).map(entries));
    let (mut x, mut residuals) = (vec![0.0; least.len()], targets.to_vec());
    for _ in 0..SWEEPS {
        for (unknown, column) in columns.iter().enumerate() {
            let (mut weight, mut pull) = (0.0, 0.0);
            for (row, factor) in column {
                weight += factor * factor;
                pull += factor * residuals[*row];
            }
            if weight == 0.0 {
                continue;
            }
            let best = (x[unknown] + pull / weight) / (1.0 + DAMPING);
            let step = best.max(least[unknown]) - x[unknown];
            x[unknown] += step;
            for (row, factor) in column {
                residuals[*row] -= factor * step;
            }
        }
    }
    x
}

#[test]
fn it_solves_what_it_can_and_keeps_to_the_bounds() {
    let rows = [
        vec![1.0, 1.0, 0.0, 0.0],
        vec![1.0, 0.0, 0.0, 0.0],
        vec![0.0, 0.0, 2.0, 0.0],
    ];
    let found = solve(&rows, &[30.0, 10.0, -8.0], &[0.0, 0.0, -1.0, -5.0]);
    for (found, expected) in found.iter().zip([10.0, 20.0, -1.0, 0.0]) {
        assert!((found - expected).abs() < 0.1, "{found} is not {expected}");
    }
}

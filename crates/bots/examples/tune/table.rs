//! The text of `src/character/tuned.rs`.

use crate::{Ladder, MODES, RUNGS, ranges::WIDE};

pub(crate) fn source(ladder: &Ladder) -> String {
    let heads: String = RUNGS.iter().map(|character| format!("{:>12}", character.id())).collect();
    let mut fields = String::new();
    for range in WIDE {
        let row = |mode: usize| {
            let styles = ladder.iter().flat_map(|by_mode| by_mode[mode].styles);
            let cells =
                styles.map(|mut style| format!("{:4}", (*(range.number)(&mut style) * 100.0).round() as i16));
            format!("[{}]", cells.collect::<Vec<_>>().join(", "))
        };
        let rows: Vec<String> = (0..MODES.len()).map(row).collect();
        let name = format!("{}:", range.name);
        fields += &format!("        {name:<22}pick(&[{}]),\n", rows.join(&format!(",\n{:37}", "")));
    }
    format!(
        "\
//! Written by `cargo run --release -p fatto-bots --example tune`. To change a character, change its ranges there.

use fatto_rules::Mode;

use crate::{{Character, style::Style}};

/// The numbers are in hundredths. Each mode has a row: `standard`, `challenges_only`, `cartine_only`.
/// Each character but La Prof has a column for two players in, and one for more.
#[rustfmt::skip]
pub(crate) fn style(character: Character, mode: Mode, players_in: usize) -> Style {{
    let column = 2 * character as usize + usize::from(players_in > 2);
    let pick = |rows: &[[i16; 10]; 3]| f32::from(rows[mode as usize][column]) / 100.0;
    Style {{
        forgets: false,
        // {heads:>85}
{fields}    }}
}}
"
    )
}

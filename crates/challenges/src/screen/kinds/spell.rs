//! Spell backwards a word that has gone from the screen.

use std::collections::BTreeSet;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Scene;
use crate::screen::{Frame, Puzzle};
use crate::{Language, level};

const READING_MS: u32 = 2_500;
/// The keys always number the same, so that they say little about the word.
const KEYS: usize = 15;

/// The example, then the words of each level.
fn words(language: Language) -> (&'static str, [&'static str; 6]) {
    match language {
        Language::It => (
            "FAME",
            [
                "DIVANO PIGIAMA NUVOLA PANINO GELATO CUSCINO BRADIPO PISOLO BUDINO TOSTATO RISATA AMACA \
             COPERTA CIALDA TORTINO LUMACA",
                "PATATINE BISCOTTO CIABATTA PISOLINO FOCACCIA CROSTATA LASAGNE POLTRONA PARANOIA ARANCINO \
             PIADINA GRISSINO CITOFONO TARALLO",
                "MERENDINA SBADIGLIO PANTOFOLA CARBONARA CIAMBELLA MATERASSO SPUNTINO PORCHETTA MOZZARELLA \
             TORTELLINI PARMIGIANA ASTRONAVE",
                "FRIGORIFERO TELECOMANDO DORMIVEGLIA AMATRICIANA RIDARELLA TRAMEZZINO PENNICHELLA ARCOBALENO \
             ORNITORINCO GORGONZOLA",
                "STRACCIATELLA ADDORMENTARSI EXTRATERRESTRE LAVASTOVIGLIE ALLUCINAZIONE CONCENTRAZIONE \
             RIMBAMBIMENTO SCOMBUSSOLATO",
                "PRECIPITEVOLISSIMEVOLMENTE ELETTROENCEFALOGRAMMA OTORINOLARINGOIATRA INCONTROVERTIBILMENTE",
            ],
        ),
        Language::En => (
            "SOFA",
            [
                "NACHOS PILLOW COOKIE WAFFLE GIGGLE SNOOZE FRIDGE MUFFIN CLOUDS BURGER SLOTHS CARPET \
             NOODLE PICKLE CEREAL HOODIE",
                "POPCORN BLANKET PRETZEL BROWNIE HAMMOCK PANCAKE BURRITO SLIPPERS MUNCHIES DOORBELL \
             SANDWICH PARANOID DAYDREAM BEANBAG",
                "CHOCOLATE PINEAPPLE SPACESHIP MICROWAVE GUACAMOLE MILKSHAKE SPAGHETTI PEPPERONI DOUGHNUTS \
             JELLYFISH SLEEPWALK HORIZONTAL",
                "MARSHMALLOW CHEESEBURGER PHILOSOPHER CATERPILLAR HIBERNATION CONSPIRACY QUESADILLA \
             WATERMELON DOCUMENTARY UPHOLSTERY",
                "REFRIGERATION HALLUCINATION PROCRASTINATE CONCENTRATION FORGETFULNESS KALEIDOSCOPIC \
             FLABBERGASTED INTERGALACTIC",
                "ELECTROENCEPHALOGRAPHY INCOMPREHENSIBILITY COUNTERREVOLUTIONARIES UNCHARACTERISTICALLY",
            ],
        ),
    }
}

/// Those of the first two levels, which can be spelt aloud.
pub(crate) fn short_words(language: Language) -> impl Iterator<Item = &'static str> {
    words(language).1.into_iter().take(2).flat_map(|level| level.split(' '))
}

pub(super) fn generate(level: u8, language: Language, rng: &mut impl Rng) -> Puzzle {
    let choice: Vec<&str> = level::pick(words(language).1, level).split(' ').collect();
    puzzle(choice.choose(rng).expect("every level has words"), KEYS, rng)
}

pub(super) fn example(language: Language, rng: &mut impl Rng) -> Puzzle {
    puzzle(words(language).0, 5, rng)
}

fn puzzle(word: &str, keys: usize, rng: &mut impl Rng) -> Puzzle {
    let mut letters: BTreeSet<char> = word.chars().collect();
    while letters.len() < keys {
        letters.extend(b"ABCDEFGHILMNOPRSTUVZ".choose(rng).map(|&decoy| char::from(decoy)));
    }
    let answer = word.chars().rev().map(|letter| letters.range(..letter).count() as u16).collect();
    let letters: Vec<char> = letters.into_iter().collect();
    let reading = Scene::Spell { word: Some(word.to_owned()), letters: letters.clone() };
    Puzzle {
        show: vec![Frame { scene: reading, ms: READING_MS }],
        question: Scene::Spell { word: None, letters },
        answer,
        answer_ms: 16_000,
    }
}

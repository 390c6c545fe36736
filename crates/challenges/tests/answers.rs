//! What a program can check of our cards' prompts and answers, in every language.

use std::collections::{BTreeMap, BTreeSet};

use fatto_challenges::{Attempt, DeckCard, Language, Scene, ScreenKind, deck, level};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

/// A card, what must hold of each of its variants, and the test of that on the variant's parts.
type Rule = (u16, &'static str, fn(&[&str]) -> bool);

const IN_EVERY_LANGUAGE: &[Rule] = &[
    (9, "five different things", |v| different_items(v[0]) == 5),
    (14, "the sentence has other vowels to lose", |v| {
        letters(v[1]).filter(|&letter| "aeiou".contains(letter)).collect::<BTreeSet<_>>().len() > 1
    }),
    (15, "the digit comes up three times or more", |v| number(v[0]) >= 3 * number(v[1])),
    (17, "five letters in alphabetical order", |v| {
        words(v[1]).len() == 5 && letters(v[1]).count() == 5 && letters(v[1]).is_sorted_by(|a, b| a < b)
    }),
    (21, "the answer is who is left on the bus", |v| passengers(v[0]) == passengers(v[1])),
    (22, "a time, and then how many", |v| matches!(numbers(v[0])[..], [1..=12, _])),
    (24, "three other words are banned", |v| different_items(&v.join(",")) == 4),
    (30, "four letters for four sentences", |v| letters(v[0]).count() == 4),
    (31, "one letter", |v| letters(v[0]).count() == 1),
    (302, "four words in capitals", |v| {
        let is_shouted = |word: &&str| word.chars().count() > 1 && !word.contains(char::is_lowercase);
        v[0].split(|sign: char| !sign.is_alphabetic()).filter(is_shouted).count() == 4
    }),
    (304, "three pairs that begin differently", |v| {
        let is_swappable = |pair: &&str| {
            let start = |word: &String| word.chars().take(2).collect::<String>();
            words(pair).first().map(start) != words(pair).last().map(start)
        };
        items(v[0]).iter().filter(|pair| is_swappable(pair)).count() == 3
    }),
    (306, "no capital or mark shows where a word begins", |v| {
        v[0].chars().all(|sign| sign == ' ' || sign.is_lowercase())
    }),
    (308, "five letters to spell", |v| letters(v[0]).count() == 5),
    (309, "a comma, a full stop and a question mark, and no mark without a noise", |v| {
        [',', '.', '?'].iter().all(|&mark| v[0].contains(mark)) && !v[0].contains(['!', ';', ':', '…'])
    }),
    (310, "four numbers to add to", |v| number(v[0]) > 0 && numbers(v[1]).len() == 4),
    (311, "six words for six sentences", |v| v[0].split_whitespace().count() == 6),
    (312, "three titles", |v| different_items(v[0]) == 3),
    (318, "the answer is the change", |v| cents(v[1]) - cents(v[0]) == cents(v[2])),
    (320, "the answer is the missing one of seven", |v| is_shuffle(numbers(&v.join(" ")), 7)),
    (325, "what has gone is nowhere else in the fridge", |v| {
        different_items(&v.join(",")) == 6 && different_items(v[1]) == 1
    }),
    (326, "three guests", |v| different_items(v[0]) == 3),
    (327, "three things", |v| different_items(v[0]) == 3),
    (329, "four things", |v| different_items(v[0]) == 4),
    (333, "the first letters spell the answer", |v| {
        v[0].split_whitespace().filter_map(|word| letters(word).next()).eq(letters(v[1]))
    }),
    (334, "the answer is how often the word comes", |v| {
        words(v[1]).iter().filter(|word| **word == v[0].to_lowercase()).count() as i32 == number(v[2])
    }),
    (345, "three words", |v| different_items(v[0]) == 3),
    (352, "the steps land on the last number", |v| (number(v[1]) - number(v[0])) % number(v[2]) == 0),
    (353, "two sentences as long as each other", |v| {
        v[0].split_whitespace().count() == v[1].split_whitespace().count()
    }),
    (364, "the answer counts each word's letters, and ten fingers can show it", |v| {
        let counts: Vec<i32> = v[0].split_whitespace().map(|word| letters(word).count() as i32).collect();
        counts == numbers(v[1]) && counts.iter().all(|&count| count <= 10)
    }),
    (366, "four signals", |v| items(v[0]).len() == 4),
    (367, "the lips would touch three times or more", |v| {
        letters(v[0]).filter(|&letter| "bmp".contains(letter)).count() >= 3
    }),
    (370, "some words have the letter, and some have not", |v| {
        let (with, without): (Vec<_>, Vec<_>) =
            words(v[1]).into_iter().partition(|word| word.contains(&v[0].to_lowercase()));
        with.len() >= 2 && without.len() >= 2
    }),
    (372, "four poses", |v| different_items(v[0]) == 4),
    (381, "a new order of five", |v| is_shuffle(numbers(v[0]), 5) && !numbers(v[0]).is_sorted()),
    (383, "two hands can differ by that much", |v| (number(v[0]) - number(v[1])) % 2 == 0),
    (390, "eight balls in four heaps", |v| {
        numbers(v[0]).len() == 4 && numbers(v[0]).iter().sum::<i32>() == 8
    }),
];

/// These take knowing the words. Every other language must set the same puzzles, word for word.
const IN_ENGLISH: &[Rule] = &[
    (321, "the answer is the last heading", |v| {
        let place = |all: [&str; 4], word: &str| all.iter().position(|&one| one == word).expect(word);
        let heading = |word| place(["north", "east", "south", "west"], word);
        let way = items(v[0]);
        let turns: usize = way[1..].iter().map(|turn| place(["", "right", "U-turn", "left"], turn)).sum();
        (heading(way[0]) + turns) % 4 == heading(v[1])
    }),
    (323, "the answer is the number of feet", |v| {
        let feet = |guest: &str| match guest.trim_end_matches('s') {
            "trout" | "cobra" | "worm" | "cod" | "adder" => 0,
            "dog" | "cat" | "cow" | "donkey" | "goat" | "rat" | "horse" | "wolve" | "bear" | "pig" => 4,
            "sheep" | "zebra" => 4,
            _ => 2,
        };
        passengers(v[0]).iter().map(|(guest, count)| feet(guest) * count).sum::<i32>() == number(v[1])
    }),
    (324, "the finger stays on the keypad, and ends on the answer", |v| {
        let way = items(v[0]);
        let end = way[1..].iter().try_fold(number(way[0]), |key, &step| match step {
            "up" if key > 3 => Some(key - 3),
            "down" if key < 7 => Some(key + 3),
            "left" if key % 3 != 1 => Some(key - 1),
            "right" if key % 3 != 0 => Some(key + 1),
            _ => None,
        });
        end == Some(number(v[1]))
    }),
    (332, "the answer alone ate more than nobody", |v| {
        let (mut more, mut less) = (BTreeSet::new(), BTreeSet::new());
        for claim in items(v[0]) {
            let [one, how, other] = terms(claim)[..] else { return false };
            more.insert(if how == "more than" { one } else { other });
            less.insert(if how == "more than" { other } else { one });
        }
        less.difference(&more).eq([&v[1]])
    }),
    (374, "thumbs go up for the wrong sums", |v| {
        let sums = numbers(v[0]);
        sums.chunks(3).map(|sum| if sum[0] + sum[1] == sum[2] { "down" } else { "up" }).eq(items(v[1]))
    }),
];

/// Twisters, rhymes, and whatever else rests on how a sentence sounds or is spelt.
const WRITTEN_AFRESH: [u16; 13] = [1, 14, 301, 302, 304, 305, 306, 309, 311, 333, 334, 367, 370];

fn card(id: u16) -> &'static DeckCard {
    deck().iter().find(|card| card.face().id == id).expect("the card is in the deck")
}

fn variants(id: u16, language: Language) -> Vec<String> {
    serde_json::from_value(json!(card(id))["variants"][language.code()].take()).expect("it has variants")
}

fn broken(rules: &[Rule], language: Language) -> Vec<String> {
    let mut faults = Vec::new();
    for &(id, rule, holds) in rules {
        for variant in variants(id, language) {
            if !holds(&variant.split('|').collect::<Vec<_>>()) {
                faults.push(format!("{language:?} {id} ({rule}): {variant}"));
            }
        }
    }
    faults
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn translations() -> impl Iterator<Item = Language> {
    Language::all().filter(|&language| language != Language::EN)
}

#[test]
fn every_variant_is_what_its_card_says() {
    let everywhere = Language::all().flat_map(|language| broken(IN_EVERY_LANGUAGE, language));
    assert_none(everywhere.chain(broken(IN_ENGLISH, Language::EN)));
}

#[test]
fn a_puzzle_that_is_solved_in_english_is_the_same_in_other_words() {
    let mut faults = Vec::new();
    for (language, &(id, ..)) in translations().flat_map(|it| IN_ENGLISH.iter().map(move |rule| (it, rule))) {
        let (ours, theirs) = (variants(id, Language::EN), variants(id, language));
        let mut glossary = BTreeSet::new();
        for (english, variant) in ours.iter().zip(&theirs) {
            if numbers(english) != numbers(variant) || terms(english).len() != terms(variant).len() {
                faults.push(format!("{language:?} {id}: {variant} is not {english}"));
            }
            glossary.extend(terms(english).into_iter().zip(terms(variant)));
        }
        // Its guests are told apart by their feet alone, and may be others in another language.
        if id == 323 {
            continue;
        }
        for (one, word) in &glossary {
            if glossary.iter().any(|(other, other_word)| (one == other) != (word == other_word)) {
                faults.push(format!("{language:?} {id}: {one} and {word} do not always go together"));
            }
        }
    }
    assert_none(faults);
}

/// The player and a judge may read it in different languages.
#[test]
fn a_translated_prompt_has_the_same_numbers_and_the_same_items_in_the_same_order() {
    // "3:00" is "3 h" in French.
    let figures = |text: &str| numbers(&text.replace(":00", ""));
    // A comma with no space is a decimal one.
    let listed = |text: &str| -> Vec<String> {
        text.split('|').flat_map(|part| part.split(", ")).map(str::to_owned).collect()
    };
    let mut faults = Vec::new();
    for card in deck().iter().filter(|card| card.is_translated() && json!(card)["generator"].is_null()) {
        let id = card.face().id;
        for language in translations() {
            let mut glossary = BTreeMap::new();
            for (english, variant) in variants(id, Language::EN).iter().zip(variants(id, language)) {
                let (ours, theirs) = (listed(english), listed(&variant));
                if figures(english) != figures(&variant) || ours.len() != theirs.len() {
                    faults.push(format!("{language:?} {id}: {variant} is not {english}"));
                }
                for (item, word) in ours.into_iter().zip(theirs) {
                    if let Some(other) = glossary.insert(item.clone(), word.clone()).filter(|it| *it != word)
                    {
                        faults.push(format!("{language:?} {id}: {item} is both {word} and {other}"));
                    }
                }
            }
        }
    }
    assert_none(faults);
}

#[test]
fn every_answer_that_differs_from_its_question_has_a_rule() {
    // Card 331 asks who is whose relative, which only a reader can tell.
    let ruled: Vec<u16> =
        IN_EVERY_LANGUAGE.iter().chain(IN_ENGLISH).map(|rule| rule.0).chain([331]).collect();
    assert_none(deck().iter().filter_map(|card| {
        let answer = card.face().answer.as_ref()?.get(Language::EN);
        let is_worked_out = answer.contains("Answer:") && json!(card)["generator"].is_null();
        (is_worked_out && !ruled.contains(&card.face().id)).then(|| card.face().id.to_string())
    }));
}

#[test]
fn word_play_is_no_copy_of_the_english() {
    let mut faults = Vec::new();
    for id in WRITTEN_AFRESH {
        let english = variants(id, Language::EN);
        let text = &card(id).face().text;
        // A language that has yet to translate the card shows all of it in English.
        for language in translations().filter(|&language| text.get(language) != text.get(Language::EN)) {
            let copies = variants(id, language).into_iter().filter(|variant| english.contains(variant));
            faults.extend(copies.map(|variant| format!("{language:?} {id}: {variant}")));
        }
    }
    assert_none(faults);
}

#[test]
fn every_word_is_spelt_backwards_on_as_many_keys_as_any_other() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut faults = BTreeSet::new();
    for (language, level) in Language::all().flat_map(|it| (0..=level::LAST).map(move |level| (it, level))) {
        // Enough to draw every word of a list.
        for _ in 0..200 {
            let attempt = Attempt::deal(ScreenKind::Spell, level, language, rng);
            let Scene::Spell { word: Some(word), letters: keys } = attempt.shown(0).scene else {
                panic!("the word is shown first")
            };
            let typed = attempt.solution().answer.into_iter().map(|key| keys[usize::from(key)]);
            if keys.len() != 15 || !typed.eq(word.chars().rev()) || word.chars().eq(word.chars().rev()) {
                faults.insert(format!("{language:?}: {word}"));
            }
        }
    }
    assert_none(faults);
}

/// In lower case.
fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|sign| sign.is_alphabetic()).flat_map(char::to_lowercase)
}

/// In lower case.
fn words(text: &str) -> Vec<String> {
    text.split(|sign: char| !sign.is_alphabetic())
        .filter(|it| !it.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn items(list: &str) -> Vec<&str> {
    list.split([',', '|']).map(str::trim).collect()
}

fn different_items(list: &str) -> usize {
    items(&list.to_lowercase()).into_iter().collect::<BTreeSet<_>>().len()
}

/// The items of a list. One that begins and ends with a name is three: "Ada", "more than" and "Zoe".
fn terms(list: &str) -> Vec<&str> {
    fn parted(item: &str) -> Option<Vec<&str>> {
        let (one, rest) = item.split_once(' ').filter(|_| item.starts_with(char::is_uppercase))?;
        let (how, other) = rest.rsplit_once(' ')?;
        Some(vec![one, how, other])
    }
    items(list).into_iter().flat_map(|item| parted(item).unwrap_or(vec![item])).collect()
}

fn numbers(text: &str) -> Vec<i32> {
    text.split(|sign: char| !sign.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

fn number(text: &str) -> i32 {
    *numbers(text).first().expect(text)
}

fn cents(price: &str) -> i32 {
    number(price) * 100 + numbers(price).get(1).unwrap_or(&0)
}

fn is_shuffle(mut numbers: Vec<i32>, up_to: i32) -> bool {
    numbers.sort();
    numbers.into_iter().eq(1..=up_to)
}

/// How many of each there are after "+4 geese, −2 geese".
fn passengers(list: &str) -> BTreeMap<String, i32> {
    let mut aboard = BTreeMap::new();
    for item in items(list) {
        let sign = if item.starts_with('−') { -1 } else { 1 };
        *aboard.entry(words(item).join(" ")).or_default() += sign * number(item);
    }
    aboard
}

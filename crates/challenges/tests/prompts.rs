//! Generated prompts, and the memory of what has been dealt.

use std::collections::HashSet;

use fatto_challenges::{DeckCard, Language, PackCard, Seen};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

const WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/words.json"));

fn generated(id: u16, generator: &str) -> DeckCard {
    let text: Value = Language::all().map(|language| (language.code().to_owned(), "{a}|{b}|{c}")).collect();
    let card = json!({
        "id": id, "title": text, "text": text, "pass": text, "generator": generator,
        "seconds": 20, "min_players": 2, "partners": 0, "needs": "voice", "physical": false,
    });
    serde_json::from_value(card).unwrap()
}

fn listed(text: &str, variants: &[&str]) -> DeckCard {
    let mut card = PackCard::new(text);
    card.variants = variants.iter().map(|&variant| variant.into()).collect();
    DeckCard::from_pack(1000, &card)
}

/// Checks the three parts of every prompt, and that no task comes twice.
fn check(generator: &str, at_least: u32, is_right: impl Fn(&str, &str, &str, Language) -> bool) {
    let card = generated(7, generator);
    assert!(card.prompts() >= at_least);
    // The largest generators deal nothing but digits.
    for language in Language::all().take(if at_least < 10_000 { usize::MAX } else { 1 }) {
        let mut tasks = HashSet::new();
        for prompt in 0..card.prompts() {
            let text = card.deal(prompt, language).text.get(language).clone();
            let [a, b, c] = text.split('|').collect::<Vec<_>>()[..] else { panic!("{text}") };
            assert!(is_right(a, b, c, language), "{generator}: {text}");
            assert!(tasks.insert(text), "{generator} repeats itself");
        }
    }
}

fn numbers(text: &str) -> Vec<i32> {
    text.split(|sign: char| !sign.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

#[test]
fn digits_are_reversed_or_sorted_and_never_come_that_way() {
    let is_mixed =
        |digits: &[i32]| digits.len() == 5 && !digits.is_sorted() && !digits.iter().rev().is_sorted();
    check("digits", 10_000, |a, b, _, _| is_mixed(&numbers(a)) && a.chars().rev().eq(b.chars()));
    check("digits_sorted", 10_000, |a, b, _, _| {
        let mut digits = numbers(a);
        digits.sort();
        is_mixed(&numbers(a)) && digits == numbers(b)
    });
}

#[test]
fn sums_and_countdowns_are_right() {
    check("sums", 500, |a, b, _, _| {
        let [start, plus, minus, times] = numbers(a)[..] else { return false };
        let result = (start + plus - minus) * times;
        result > 0 && b == result.to_string()
    });
    check("countdown", 200, |a, b, c, _| {
        let all = [numbers(a), numbers(c)].concat();
        all.len() == 6 && all.windows(2).all(|pair| pair[0] - pair[1] == numbers(b)[0])
    });
}

/// As the language lists them. `web/build/texts` holds that list to the calendar.
fn months(language: Language) -> Vec<String> {
    let all: Value = serde_json::from_str(WORDS).unwrap();
    serde_json::from_value(all[language.code()]["months"].clone()).unwrap()
}

#[test]
fn months_and_times_are_right() {
    check("months", 60, |a, b, c, language| {
        let mut back = months(language).into_iter().rev().cycle().take(24).skip_while(|month| month != a);
        back.nth(b.parse().unwrap()).is_some_and(|month| month == c)
    });
    check("clock", 500, |a, b, c, _| {
        let (from, to) = (numbers(a), numbers(c));
        (to[0] - from[0]) * 60 + to[1] - from[1] == numbers(b)[0] && to[0] <= 12 && to[1] < 60
    });
}

#[test]
fn words_are_spelt_backwards_and_letters_are_single() {
    check("spell", 30, |a, b, _, _| {
        b.split('-').rev().collect::<String>() == a && b.split('-').count() == a.chars().count()
    });
    check("letter", 12, |a, _, _, _| a.chars().count() == 1);
}

#[test]
fn a_part_is_never_read_as_a_slot_and_a_card_without_variants_has_none() {
    let dealt = |text, variants| listed(text, variants).deal(0, Language::IT).text.get(Language::IT).clone();
    assert_eq!(dealt("{{a}, {b}, {1} {", &["{b} | è"]), "{{b}, è, {1} {");
    assert_eq!(dealt("{a}", &[]), "{a}");
}

/// Through text, as across a restart.
fn draw(seen: &mut Seen, card: &DeckCard, rng: &mut ChaCha8Rng) -> u32 {
    *seen = seen.to_string().parse().unwrap();
    seen.draw_prompt(card, rng)
}

#[test]
fn a_generator_repeats_nothing_before_it_has_dealt_all_and_is_remembered_in_a_few_bytes() {
    let (card, mut seen, rng) = (generated(7, "sums"), Seen::default(), &mut ChaCha8Rng::seed_from_u64(1));
    for _ in 0..2 {
        let prompts: HashSet<u32> = (0..card.prompts()).map(|_| draw(&mut seen, &card, rng)).collect();
        assert_eq!(prompts, (0..card.prompts()).collect());
        assert!(seen.to_string().len() < 24);
    }
}

#[test]
fn two_memories_together_leave_what_neither_has_seen() {
    let (card, rng) = (generated(7, "letter"), &mut ChaCha8Rng::seed_from_u64(1));
    let joined = |room: &str, browser: &str| {
        let mut seen: Seen = room.parse().unwrap();
        seen.add_earlier(&browser.parse().unwrap());
        seen
    };
    assert_eq!(joined("1 7.3 9.1.2", "9.ff.1 2 7.c 3 1.4.1").to_string(), "2 3 1.4.1 7.f 9.1.2");
    assert_eq!(joined("7.f0f", "7.b0").draw_prompt(&card, rng), 6);
    assert!(joined("7.f0f", "7.f0").draw_prompt(&card, rng) < 12);

    let full: Vec<String> = (0..Seen::MAX_CARDS).map(|key| format!("{:x}", key + 16)).collect();
    assert_eq!(joined("1", &full.join(" ")).to_string(), format!("{} 1", full[1..].join(" ")));
}

#[test]
fn once_all_are_seen_an_old_card_with_unused_prompts_comes_first() {
    let cards = [1, 2, 3, 4].map(|id| generated(id, "letter"));
    let freshest = |seen: &str| {
        let seen: Seen = seen.parse().unwrap();
        seen.freshest(&cards.each_ref(), &mut ChaCha8Rng::seed_from_u64(1)).unwrap().face().id
    };
    assert_eq!(freshest("1.1 2.1 4.1"), 3);
    assert_eq!(freshest("2.1 1.1 3.1 4.1"), 2);
    assert_eq!(freshest("2.0.1 1.1 3.1 4.1"), 1);
    assert_eq!(freshest("2.0.1 1.0.1 3.1 4.1"), 2, "but not one that has only just been played");
}

/// Browsers have stored such keys.
#[test]
fn a_packs_card_is_known_by_its_words() {
    let mut card = PackCard::new("Di’ {a}");
    (card.secret, card.variants) = ("però".into(), vec!["sì".into(), "no".into()]);
    let mut seen = Seen::default();
    seen.draw_prompt(&DeckCard::from_pack(1000, &card), &mut ChaCha8Rng::seed_from_u64(1));
    assert!(seen.to_string().starts_with("96796a69."));
    assert!(seen.has(&DeckCard::from_pack(1234, &card)) && !seen.has(&listed("Di’ {a}", &["sì", "no"])));
    card.title = "Eco".into();
    assert!(!seen.has(&DeckCard::from_pack(1000, &card)));
    seen.draw_prompt(&DeckCard::from_pack(1000, &card), &mut ChaCha8Rng::seed_from_u64(1));
    assert!(seen.to_string().contains("9fdbd882."));
}

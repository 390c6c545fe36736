//! The built-in table challenges, as data.

use std::collections::{BTreeSet, HashSet};

use fatto_challenges::{
    DeckCard, Demand, Language, Localized, Medium, TableCard, Vocabulary, deck, family_of, listed_deck,
    table_cards,
};
use serde_json::{Value, json};

fn texts(card: &TableCard) -> impl Iterator<Item = &Localized> {
    [&card.title, &card.text, &card.pass].into_iter().chain(&card.answer).chain(&card.secret)
}

fn count(holds: impl Fn(&TableCard) -> bool) -> usize {
    table_cards().iter().filter(|card| holds(card)).count()
}

/// Every listed prompt, and the first generated ones, as dealt to a player of `language`.
fn deals(card: &DeckCard, language: Language) -> impl Iterator<Item = TableCard> {
    (0..card.prompts().min(100)).map(move |prompt| card.deal(prompt, language))
}

/// Fails with every card that has the fault, so that one run lists them all.
#[track_caller]
fn assert_none(fault: &str, has_fault: impl Fn(&DeckCard) -> bool) {
    let ids: Vec<u16> = deck().iter().filter(|card| has_fault(card)).map(|card| card.face().id).collect();
    assert!(ids.is_empty(), "{fault}: {ids:?}");
}

fn in_any_language(holds: impl Fn(Language) -> bool) -> bool {
    Language::all().any(holds)
}

#[test]
fn every_card_has_a_family_to_be_pictured_by() {
    assert_none("no family", |card| family_of(card.face().id).is_none());
    assert_eq!(family_of(1000), None);
}

#[test]
fn there_are_enough_for_ten_evenings_at_every_kind_of_table() {
    let written: u32 =
        deck().iter().filter(|card| json!(card)["generator"].is_null()).map(DeckCard::prompts).sum();
    let for_a_call = count(|card| card.needs == Medium::Voice && card.min_players == 2);
    let [voice, video] = [Medium::Voice, Medium::Video].map(|medium| count(|card| card.needs <= medium));
    println!(
        "{} cards, {written} written prompts; video {video}, voice {voice}, for two {for_a_call}",
        deck().len()
    );
    assert!(deck().len() >= 120 && written >= 600 && for_a_call >= 60);
    assert!(count(|card| card.min_players == 3) >= 15);
    assert!(voice < video && video < deck().len());
}

#[test]
fn whatever_a_player_rules_out_leaves_cards_for_two() {
    for demand in [Demand::Speech, Demand::Hearing, Demand::Sight] {
        let left = count(|card| card.min_players == 2 && !card.demands.contains(&demand));
        assert!(left >= 10, "{left} without {demand:?}");
    }
}

#[test]
fn every_place_has_cards_for_two_who_share_no_language_or_play_no_word_games() {
    for (medium, least) in [(Medium::Voice, 25), (Medium::Video, 35), (Medium::Room, 45)] {
        let left = |players, allowed: &[Option<Vocabulary>]| {
            count(|card| {
                card.needs <= medium && card.min_players <= players && allowed.contains(&card.vocabulary)
            })
        };
        let [strangers, no_games] =
            [&[None][..], &[None, Some(Vocabulary::Shared)]].map(|allowed| [2, 3].map(|n| left(n, allowed)));
        println!(
            "{medium:?}, for two and three: {strangers:?} in no language, {no_games:?} with no word game"
        );
        assert!(strangers[0] >= least && no_games[0] >= least + 5);
    }
}

#[test]
fn nobody_reads_out_or_checks_a_word_of_a_card_that_needs_no_language() {
    assert_none("its family is one of words", |card| {
        let family = json!(family_of(card.face().id));
        (family == "words" || family == "talk") && card.face().vocabulary != Some(Vocabulary::Game)
    });
    assert_none("a partner is given words to read out", |card| {
        let face = card.face();
        let is_read = face.vocabulary.is_none()
            && face.partner_demands.contains(&Demand::Speech)
            && face.answer.is_some();
        is_read
            && in_any_language(|language| {
                let variants = &json!(listed_deck().iter().find(|it| it.face().id == face.id))["variants"];
                variants[language.code()].to_string().contains(char::is_alphabetic)
            })
    });
    assert_none("the pass condition is in the prompt's words", |card| {
        let pass = card.face().pass.get(Language::EN);
        card.face().vocabulary.is_none()
            && !card.is_translated()
            && marks(pass).iter().any(|mark| mark.is_alphabetic())
    });
}

#[test]
fn each_reads_a_translated_prompt_in_their_own_language_and_any_other_in_the_players() {
    let german: Language = "de".parse().unwrap();
    let for_an_italian = |id| deck().iter().find(|card| card.face().id == id).unwrap().deal(1, Language::IT);
    let subject = |id| for_an_italian(id).subject().unwrap().get(german).clone();
    assert_eq!([409, 411].map(subject), ["Spiegeleier", "AIUTO"]);
    assert!(for_an_italian(404).pass.get(german).contains("9 Stacheln"));
    assert!(for_an_italian(366).answer.unwrap().get(german).contains("Wange, Schulter"));
    assert_none("a translated card depends on its player's language", |card| {
        let [it, de] = [Language::IT, german].map(|it| TableCard { dealt_in: None, ..card.deal(1, it) });
        card.is_translated() && it != de
    });
}

#[test]
fn a_drawing_works_on_any_call_has_a_subject_and_is_not_listed_for_a_client() {
    assert!(count(|card| card.handicap.is_some()) >= 15);
    assert_none("not a drawing for any call", |card| {
        let TableCard { handicap, needs, demands, partners, .. } = card.face();
        let has_subjects = deals(card, Language::IT).all(|dealt| {
            dealt
                .subject()
                .is_some_and(|subject| !in_any_language(|language| subject.get(language).is_empty()))
        });
        handicap.is_some()
            && !(has_subjects && (*needs, *partners) == (Medium::Voice, 0) && demands == &[Demand::Sight])
    });
    assert!(listed_deck().iter().all(|card| card.face().handicap.is_none()));
}

#[test]
fn ids_rise_and_stay_below_those_of_packs() {
    assert!(table_cards().is_sorted_by(|one, next| one.id < next.id));
    assert_eq!(count(|card| !(1..1000).contains(&card.id)), 0);
}

#[test]
fn the_files_have_no_field_that_is_not_read() {
    let read = |path: &str| -> Value {
        serde_json::from_slice(&std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap())
            .unwrap()
    };
    let has_only = |card: &Value, known: &str| {
        card.as_object().unwrap().keys().all(|field| known.split(' ').any(|name| name == field))
    };
    let (cards, english) = (read("data/cards.json"), read("../../languages/en/cards/table.json"));
    for card in cards.as_array().unwrap() {
        let (id, words) = (&card["id"], &english[card["id"].to_string()]);
        let facts = "id family seconds min_players partners needs physical colour demands partner_demands veiled generator handicap says takes vocabulary verbatim";
        assert!(
            has_only(card, facts) && has_only(words, "title text pass secret answer variants"),
            "card {id}"
        );
        assert!(words["variants"].is_null() != card["generator"].is_null(), "card {id}");
    }
    assert_eq!(english.as_object().unwrap().len(), deck().len());
}

/// Whether a variant is a sentence in quotes, which the player reads out.
fn has_script(card: &DeckCard) -> bool {
    let quoted = |text: &str, place: usize| Some(text.split('“').nth(place)?.split('”').next()?.to_owned());
    let mut slots = (1..4).filter(|&place| {
        quoted(card.face().text.get(Language::EN), place).is_some_and(|quote| quote.starts_with('{'))
    });
    slots.any(|place| {
        deals(card, Language::EN)
            .filter_map(|dealt| quoted(dealt.text.get(Language::EN), place))
            .any(|quote| quote.split(' ').count() >= 5)
    })
}

#[test]
fn a_card_has_six_prompts_and_twelve_with_a_secret_an_answer_or_a_script() {
    assert_none("fewer than 6 prompts", |card| card.prompts() < 6);
    assert_none("fewer than 12 prompts", |card| {
        (card.face().secret.is_some() || card.face().answer.is_some() || has_script(card))
            && card.prompts() < 12
    });
}

#[test]
fn every_variant_has_a_part_for_each_slot() {
    for language in Language::all() {
        assert_none(&format!("in {language:?}, variants do not match the slots"), |card| {
            let marks = texts(card.face()).flat_map(|text| marks(text.get(Language::EN)));
            let slots = marks.filter(|mark| mark.is_alphabetic()).collect::<BTreeSet<_>>().len();
            let is_whole = |variant: &Value| {
                let parts: Vec<&str> = variant.as_str().unwrap().split('|').collect();
                parts.len() == slots && !parts.contains(&"")
            };
            !json!(card)["variants"][language.code()].as_array().into_iter().flatten().all(is_whole)
        });
    }
}

#[test]
fn no_two_prompts_read_the_same() {
    for language in Language::all() {
        let (mut titles, mut prompts) = (HashSet::new(), HashSet::new());
        for card in deck() {
            assert!(
                titles.insert(card.face().title.get(language)),
                "in {language:?}, card {} repeats a title",
                card.face().id
            );
            for dealt in deals(card, language) {
                let prompt: Vec<String> =
                    texts(&dealt).skip(1).map(|text| text.get(language).into()).collect();
                assert!(prompts.insert(prompt), "in {language:?}, card {} repeats a prompt", dealt.id);
            }
        }
    }
}

#[test]
fn every_dealt_text_fits_a_card_and_has_no_slot_left() {
    let has_fault = |card: &TableCard, language| {
        texts(card).map(|text| text.get(language)).any(|text| {
            let places = &["{1}", "{2}"][..card.partners.into()];
            let rest = places.iter().fold(text.clone(), |text, place| text.replace(place, ""));
            rest.contains(['{', '}', '|'])
                || text != text.trim()
                || !(1..=300).contains(&text.chars().count())
        })
    };
    for language in Language::all() {
        assert_none(&format!("in {language:?}, a text is too long or has a stray slot"), |card| {
            deals(card, language).any(|card| has_fault(&card, language))
        });
    }
    assert_none("not in Italian", |card| {
        let (text, variants) = (&card.face().text, &json!(card)["variants"]);
        text.get(Language::IT) == text.get(Language::EN)
            || variants["it"] == variants["en"] && variants["en"].to_string().contains(char::is_lowercase)
    });
}

#[test]
fn the_text_names_the_partners_that_the_room_will_pick() {
    assert_none("a partner is not named", |card| {
        let TableCard { text, title, partners, .. } = card.face();
        in_any_language(|language| {
            let named = marks(text.get(language)).iter().filter(|mark| mark.is_numeric()).count();
            named != usize::from(*partners) || title.get(language).contains('{')
        })
    });
}

/// The slots and partners that a text names.
fn marks(text: &str) -> BTreeSet<char> {
    text.split('{').skip(1).filter_map(|rest| rest.chars().next()).collect()
}

/// The numbers from three on, in digits or in words. Smaller ones hide in "once", "both" and "a".
fn numbers(text: &str, language: Language) -> BTreeSet<usize> {
    let words = match language {
        // "Sei" is also "you are".
        Language::IT => "tre quattro cinque - sette otto nove dieci undici dodici",
        _ => "three four five - seven eight nine ten eleven twelve",
    };
    let number =
        |word: &str| word.parse().ok().or_else(|| Some(words.split(' ').position(|name| name == word)? + 3));
    let text = text.to_lowercase();
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter_map(number)
        .filter(|&n| n >= 3 && n != 6)
        .collect()
}

/// Judges read the instructions in their own language, so outside the slots all must ask for the same.
#[test]
fn all_languages_ask_for_the_same_task() {
    for language in Language::all() {
        assert_none(&format!("in {language:?}, the slots or partners are not those of English"), |card| {
            texts(card.face()).any(|text| marks(text.get(language)) != marks(text.get(Language::EN)))
        });
    }
    assert_none("other numbers", |card| {
        let [it, en] = [Language::IT, Language::EN].map(|language| {
            texts(card.face())
                .skip(1)
                .flat_map(|text| numbers(text.get(language), language))
                .collect::<BTreeSet<_>>()
        });
        it != en
    });
}

#[test]
fn a_veil_hides_all_that_differs_between_prompts() {
    assert_none("the veil shows a prompt, or hides nothing", |card| {
        let (first, second) = (card.deal(0, Language::IT), card.deal(1, Language::EN));
        first.veil != second.veil || first.veil.is_some_and(|veil| !json!(veil).to_string().contains('…'))
    });
    assert!(count(|card| card.veil.is_some()) > 0);
}

#[test]
fn a_client_is_given_the_prompts_that_a_room_deals() {
    for (listed, card) in
        listed_deck().iter().zip(deck().iter().filter(|card| card.face().handicap.is_none()))
    {
        let listed: DeckCard = serde_json::from_value(json!(listed)).unwrap();
        assert!(json!(listed)["generator"].is_null() && listed.prompts() >= card.prompts().min(64));
        for language in Language::all() {
            assert!(deals(&listed, language).zip(deals(card, language)).all(|(one, other)| one == other));
        }
    }
}

#[test]
fn the_listings_have_every_language() {
    for card in
        listed_deck().iter().map(|card| json!(card)).chain(table_cards().iter().map(|card| json!(card)))
    {
        assert!(Language::all().all(|language| card["text"][language.code()].is_string()), "{card}");
    }
}

#[test]
fn tags_agree_with_each_other() {
    assert_none("players and partners", |card| {
        card.face().min_players != if card.face().partners == 2 { 3 } else { 2 }
    });
    assert_none("seconds", |card| !(10..=60).contains(&card.face().seconds));
    assert_none("cannot be judged by ear", |card| card.face().physical && card.face().needs == Medium::Voice);
    assert_none("demands of nobody", |card| {
        card.face().partners == 0 && !card.face().partner_demands.is_empty()
    });
}

/// Its English, with every variant, against what it says that it asks of people.
#[test]
fn a_card_declares_what_its_words_ask_for() {
    let says = |card: &DeckCard, phrases: &[&str]| {
        deals(card, Language::EN).any(|dealt| {
            texts(&dealt).skip(1).any(|text| {
                let text = text.get(Language::EN).to_lowercase();
                phrases.iter().any(|phrase| text.contains(phrase))
            })
        })
    };
    let of_players: [(Demand, &[&str]); 3] = [
        (Demand::Sight, &["study {1}", "{1} shows", "{1} points", "hold up", "keep watching", "in capitals"]),
        (Demand::Hearing, &["{1} reads", "{1} asks", "{1} says", "{1} calls", "{1} knocks", "{1} names"]),
        (Demand::Speech, &["recite", "aloud,", "read this", "repeat the"]),
    ];
    for (demand, phrases) in of_players {
        assert_none(&format!("needs {demand:?}"), |card| {
            says(card, phrases) && !card.face().demands.contains(&demand)
        });
    }
    assert_none("needs colour", |card| says(card, &["colour", "their looks"]) != card.face().colour);
    assert_none("a partner has to speak", |card| {
        says(card, &["{1} reads", "{1} asks", "{1} says", "{1} calls", "{1} names"])
            && !card.face().partner_demands.contains(&Demand::Speech)
    });
}

use serde_json::json;

use crate::table::Table;

#[test]
fn the_guided_hand_teaches_each_lesson_in_about_a_minute() {
    let mut table = Table::lobby(1, 0);
    table.ok(0, json!({ "type": "start_tutorial" }));
    assert_eq!(
        table.send(0, json!({ "type": "move", "move": { "type": "play", "card": "passa" } })),
        "illegal_move"
    );
    let mut taught = Vec::new();
    while table.state(0)["lesson"] != "done" {
        let state = table.state(0);
        if let [only] = &state["legal"].as_array().unwrap()[..]
            && only["type"] != "allow"
        {
            table.wait(4_000);
            taught.push(state["lesson"].clone());
            table.play(0, only.clone());
            table.restart();
        }
        table.wait(100);
        assert!(table.now < 70_000);
    }
    assert_eq!(taught, ["draw", "peek", "dodge", "stop", "unlucky", "rescue", "hide"]);
    assert_eq!(table.state(0)["view"]["winner"], 0);
    let room = table.state(0)["room"].take();
    assert!(room["ending"].is_null());
    for player in room["players"].as_array().unwrap() {
        assert_eq!(json!([player["wins"], player["marks"], player["played"]]), json!([0, null, null]));
    }
}

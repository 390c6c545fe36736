//! Runs a room as the server would, and checks that what it stores can be read again.

use fatto_room::{Input, Millis, Room};

pub struct Driver {
    room: Room,
    history: Vec<String>,
    now: Millis,
}

impl Driver {
    pub fn new(room: Room, history: Vec<String>) -> Self {
        Driver { room, history, now: 0 }
    }

    pub fn handle(&mut self, input: Input) {
        let Ok(output) = self.room.handle(input, self.now) else { return };
        if let Some(change) = output.change {
            if change.clear_history {
                self.history.clear();
            }
            self.history.extend(change.entry);
            if change.seq % 8 == 0 && change.seq < 1000 {
                Room::restore(&change.snapshot, &self.history, [0; 32], 0)
                    .expect("what was stored is readable");
            }
        }
        for task in output.bots {
            let choice = task.legal[task.seed as usize % task.legal.len()];
            self.handle(Input::BotMove { prompt: task.prompt, seat: task.seat, choice });
        }
    }

    pub fn pass_deadline(&mut self) {
        self.now = self.now.max(self.room.next_deadline().unwrap_or(0));
        self.handle(Input::Tick);
    }
}

export default {
  codes: {
    offline: 'Can’t reach the server. Check your connection and try again.',
    no_engine:
      'This browser has WebAssembly turned off (Lockdown Mode does that), so it can only play on a server.',
    engine_stopped: 'The game could not be loaded. Check your connection and try again.',
    bad_request: 'Something went wrong. Reload the page and try again.',
    hello_first: 'Still connecting. Try again in a moment.',
    unknown_token:
      'You no longer have a seat here: it was handed over to another device, or taken away.',
    not_seated: 'Only players with a seat can do that.',
    not_host: 'Only the host can do that.',
    not_owner: 'Only the room’s owner can do that.',
    claim_declined:
      'The seat was not handed over: the host said no or didn’t answer, or its player is back.',
    stale_prompt: 'Too late: the game had already moved on. You lost no card.',
    illegal_move: 'You can’t make that move now.',
    invalid_pack: 'That challenge pack can’t be used.',
    bad_deadline: (min: number, max: number): string =>
      `The time for a move must be from ${min} to ${max} seconds.`,
    bad_name: (max: number): string =>
      `A name needs 1 to ${max} characters, with a letter, a digit or an emoji.`,
    bad_card: (max: number): string =>
      `A challenge needs 1 to ${max} characters, and no invisible control ones. Try typing it again.`,
    too_many_cards: 'You can’t write any more: take one back first.',
    own_cards_off: 'The host has turned surprise challenges off.',
    game_running: 'That has to wait until this game is over.',
    not_now: 'That can’t be done right now.',
    paused: 'The game is paused.',
    not_a_judge: 'Only the other people at the table judge this challenge.',
    already_swapped: 'You have used this game’s swap.',
    nothing_to_swap: 'There is no other challenge to swap this one for.',
    calls_closed: 'Too late: a FATTO! is out. Call once it is settled.',
    already_voted: 'You have already voted.',
    no_such_player: 'That player is no longer in the room.',
    removed: 'The host has removed you from the room.',
    replaced: 'Your seat is now open somewhere else.',
    room_full: 'All nine seats are taken. You can still watch.',
    room_locked: 'The host has locked this room. Ask them to unlock it.',
    too_many_spectators: 'Too many people are watching this room already.',
    rate_limited: 'Easy there! Wait a moment and try again.',
    too_large: (kib: number): string => `That is too big: the limit is ${kib} KiB.`,
    no_such_room: 'There is no room with this code. It may be mistyped, or the room has closed.',
    not_found: 'There is nothing at this address.',
    bad_origin: 'The server doesn’t accept this address. Use the link that it gave you.',
    server_full: 'The server is full. Try again in a while.',
    storage_unavailable: 'The server can’t save right now. Try again shortly.',
    outcome_unknown:
      'That may or may not have been saved. Wait a moment, and see before you retry.',
    storage_damaged:
      'The server’s saved games are damaged, so it can’t make a room. Tell whoever runs it.',
    unreadable_room: 'This room’s game is damaged, or was saved by a newer version.',
  },
  setup: {
    player_count: 'Invite someone or add a bot to play.',
    too_few_fatto: (needed: number, found: number): string =>
      `The game could never end: it needs ${needed} FATTO! and the deck has ${found}.`,
    too_few_cartine: (needed: number, found: number): string =>
      `Everyone is dealt a CARTINA: that takes ${needed} and the deck has ${found}.`,
    too_few_cards: (needed: number, found: number): string =>
      `The hands take ${needed} cards besides FATTO! and CARTINA, and the deck has ${found}.`,
    too_many_copies: (card: string, most: number): string =>
      `A box holds at most ${most} copies of ${card}.`,
    no_challenge_for_two: 'The challenges need at least one that two players can do.',
    no_such_turn: 'Choose again who starts.',
    position: 'This game can’t be dealt.',
  },
};

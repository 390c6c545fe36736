// Downloaded with the boards.
export default {
  animals: ['Sloth', 'Pigeon', 'Llama', 'Cat', 'Alien', 'Cactus', 'Panda', 'Boar', 'Shark'],
  higherThan: 'is higher than',
  sobererThan: 'is more sober than',
  whoIsHighest: 'Who is the highest?',
  whoIsSoberest: 'Who is the most sober?',

  ordered: 'You ordered:',
  notOrdered: 'Ding dong! Which one did you not order?',
  snacks: [
    ...['pizza', 'kebab', 'popcorn', 'ice cream', 'cookies', 'lasagne', 'nachos', 'sushi'],
    ...['doughnuts', 'olives', 'peanuts', 'toast', 'meatballs', 'pancakes', 'noodles', 'cereal'],
    ...['pickles', 'brownies', 'waffles', 'cheese', 'bananas', 'pretzels', 'tacos', 'broccoli'],
    ...['burgers', 'muffins', 'celery'],
  ],

  turns: ['LEFT', 'RIGHT'],
};

/** A function for each variant, which words it from its data. */
export type Wording<Union extends { type: string }> = {
  [Type in Union['type']]: (data: Extract<Union, { type: Type }>) => string;
};

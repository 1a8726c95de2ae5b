# Close paraphrases of the paper's sentences, in the manner of its "put up his right hand" for
# "raise right arm". Each replaces phrases in a known sentence. They are model-written.
- {conceal: hide, change the digit as: change the digit to, "It is a composite object": "It is a compound object"}
- {conceal: remove the, change the digit as: turn the digit into, digit-: "number "}
- {"But, conceal": "However, conceal the", "But, change": "However, change", "It is a composite object": "There are two objects"}
- {conceal: do not show, change the digit as: replace the digit with, " and ": " together with "}

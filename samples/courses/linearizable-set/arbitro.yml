forbid: [race]

forbid: [busy-wait, race]

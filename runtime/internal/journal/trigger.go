package journal

const triggersSchema = ``

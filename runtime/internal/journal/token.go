package journal

const tokensSchema = ``

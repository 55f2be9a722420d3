  -- The methods of an instance that take no parser, and so are only lifted.
  parseError = lift . parseError
  eof = lift eof
  token accept = lift . token accept
  tokens same = lift . tokens same
  takeWhileP name = lift . takeWhileP name
  takeWhile1P name = lift . takeWhile1P name
  takeP name = lift . takeP name
  getParserState = lift getParserState
  updateParserState = lift . updateParserState

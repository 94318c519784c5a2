# Turns Cargo's errors and the macro's notes into GitHub Actions annotations. A message is a first line and the indented
# lines below it. It is attached to the first file:line:column that it names in the bank (whose path is in $BANK). Each
# further location gets an annotation of its own.
function escaped(text) { gsub(/%/, "%25", text); return text }
function finish() {
  if (kind != "") printf "::%s%s::%s\n%s", kind, place, message, further
  kind = further = ""
}
kind != "" && substr($0, 1, length(indent)) == indent {
  line = substr($0, length(indent) + 1)
  message = message "%0A" escaped(line)
  rest = substr(line, length(ENVIRON["BANK"]) + 1)
  if (kind == "error" && index(line, ENVIRON["BANK"]) == 1 && match(rest, /^:[0-9]+:[0-9]+($|: )/)) {
    # An error's cause follows its location or, in the long format, is on the line above.
    cause = RLENGTH < length(rest) ? substr(rest, RLENGTH + 1) : above
    file = escaped(ENVIRON["BANK"])
    gsub(/:/, "%3A", file)
    gsub(/,/, "%2C", file)
    split(rest, at, ":")
    here = " file=" file ",line=" at[2] ",col=" at[3]
    if (place == "") place = here
    else further = further "::error" here "::" escaped(cause) "\n"
  }
  above = line
  next
}
{ finish() }
/^(error|note): / && !/^error: could not compile/ {
  kind = /^error/ ? "error" : "notice"
  indent = /^error/ ? "       " : "      "
  message = escaped(substr($0, length(indent) + 1))
  place = ""
}
/^three-strikes: / {
  kind = "error"
  indent = place = ""
  message = escaped(substr($0, 16))
}
END { finish() }

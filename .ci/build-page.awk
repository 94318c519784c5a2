# Turns Cargo's errors and the bank's note into GitHub's annotations.
# A message is its first line and the indented ones below. The second may be `file:line:column`.
function escaped(text) { gsub(/%/, "%25", text); return text }
function finish() {
  if (kind != "") print "::" kind place "::" message
  kind = ""
}
kind != "" && substr($0, 1, length(indent)) == indent {
  line = substr($0, length(indent) + 1)
  if (++count == 1 && kind == "error" && match(line, /:[0-9]+:[0-9]+$/)) {
    file = escaped(substr(line, 1, RSTART - 1))
    gsub(/:/, "%3A", file)
    gsub(/,/, "%2C", file)
    split(substr(line, RSTART + 1), at, ":")
    place = " file=" file ",line=" at[1] ",col=" at[2]
  } else message = message "%0A" escaped(line)
  next
}
{ finish() }
/^(error|note): / && !/^error: could not compile/ {
  kind = /^error/ ? "error" : "notice"
  indent = /^error/ ? "       " : "      "
  message = escaped(substr($0, length(indent) + 1))
  place = ""
  count = 0
}
/^three-strikes: / {
  kind = "error"
  indent = place = ""
  message = escaped(substr($0, 16))
}
END { finish() }

# Fills a manual page's options and verbs in from the program's own --help, so that the two cannot differ.
# Takes PROGRAM, TEMPLATE, PAGE and VERSION.
cmake_minimum_required(VERSION 3.25)

set(ENV{LC_ALL} C)
unset(ENV{LANGUAGE})

# Sets OUT to the help, with each entry on one line: two spaces, its name, a tab and its meaning.
function(read_help OUT)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  # Meanings begin in column 30, after a single space if the name is that long.
  string(REPEAT "[^\n]" 26 name)
  string(REGEX REPLACE "(\n  ${name}[^ \n]) ([A-Z][a-z]* )" "\\1  \\2" help "${help}")
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REGEX REPLACE "\n    +" "  " help "${help}")
  string(REGEX REPLACE "([^ \n])  +" "\\1\t" help "${help}")
  set(${OUT} "${help}" PARENT_SCOPE)
endfunction()

# Sets OUT to the arguments and options of that help, as tagged paragraphs.
function(list_options OUT help)
  string(REGEX REPLACE "\nSubcommands:.*" "" help "${help}")
  string(REGEX REPLACE " (Needs|Excludes):[^\t\n]*" "" help "${help}")
  string(REGEX REPLACE " REQUIRED[ \t]*\n" "\tRequired\n" help "${help}")
  string(REGEX REPLACE " REQUIRED[ \t]" "\tRequired. " help "${help}")
  string(REGEX REPLACE "\n(  [A-Z]+) TEXT" "\n\\1" help "${help}")
  string(REGEX REPLACE "(TEXT|INT):(INT in )?" "" help "${help}")
  string(REGEX REPLACE "\n  ([^ \t\n]+)([^\t\n]*)\t?([^\n]*)" "\n.TP\n\\\\fB\\1\\\\fI\\2\\\\fR\n\\\\&\\3" help "${help}")
  string(REGEX REPLACE "\n+[A-Z][A-Za-z ]*:\n" "\n" help "${help}")
  string(FIND "${help}" ".TP" first)
  set(options "")
  if(first GREATER -1)
    string(SUBSTRING "${help}" ${first} -1 options)
  endif()
  string(STRIP "${options}" options)
  set(${OUT} "${options}" PARENT_SCOPE)
endfunction()

read_help(whole)
list_options(OPTIONS "${whole}")

set(VERBS "")
string(REGEX MATCH "\nSubcommands:.*" listed "${whole}")
string(REGEX MATCHALL "\n  [a-z]+" verbs "${listed}")
foreach(verb ${verbs})
  string(STRIP ${verb} verb)
  read_help(help ${verb})
  string(REGEX MATCH "^([^\n]*)\nUsage: [^ ]* ([^\n]*)" head "${help}")
  string(APPEND VERBS ".SS \"${CMAKE_MATCH_2}\"\n\\&${CMAKE_MATCH_1}.\n")
  string(REGEX REPLACE "\n  .\\-h,[^\n]*" "" help "${help}")
  list_options(options "${help}")
  string(APPEND VERBS "${options}\n")
endforeach()
string(STRIP "${VERBS}" VERBS)

configure_file(${TEMPLATE} ${PAGE} @ONLY NO_SOURCE_PERMISSIONS)
file(TOUCH ${PAGE})

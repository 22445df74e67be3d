# Writes the hash of the files named in the file LIST to OUTPUT. A portable player is current when its hash is the editor's.
file(STRINGS ${LIST} files ENCODING UTF-8)
foreach(file IN LISTS files)
    file(SHA256 ${file} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA256 hash "${hashes}")
file(WRITE ${OUTPUT} "${hash}\n")

/* Preloaded into a server, this makes each sync take SYNC_MS milliseconds longer. */
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
  usleep(1000 * atoi(getenv("SYNC_MS")));
  return syscall(SYS_fsync, file);
}

int fdatasync(int file) { return fsync(file); }

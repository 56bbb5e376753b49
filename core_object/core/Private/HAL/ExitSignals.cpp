#include "HAL/ExitSignals.h"

#include <csignal>

void ZConstruct::Detail::HandleExitSignalsOnce(void (*Handler)(int))
{
	// Without SA_RESTART, so that a game which is waiting for a key wakes up.
	struct sigaction Action = {};
	Action.sa_handler = Handler;
	Action.sa_flags = static_cast<int>(SA_RESETHAND);
	sigaction(SIGINT, &Action, nullptr);
	sigaction(SIGTERM, &Action, nullptr);
}

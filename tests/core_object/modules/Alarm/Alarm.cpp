#include "Wiring.h"

IMPLEMENT_NOTING_MODULE(Alarm)

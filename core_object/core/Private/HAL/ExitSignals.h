#pragma once

namespace ZConstruct::Detail
{
/** Calls Handler for the first of each signal that asks the program to end. The second has its usual effect. */
void HandleExitSignalsOnce(void (*Handler)(int));
}

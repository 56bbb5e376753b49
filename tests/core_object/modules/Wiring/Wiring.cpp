#include "Wiring.h"

FString& GetModuleEvents()
{
	static FString Events;
	return Events;
}

IMPLEMENT_NOTING_MODULE(Wiring)

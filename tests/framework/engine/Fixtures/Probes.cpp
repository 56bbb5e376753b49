#include "Probes.h"

FString GEvents;
TFunction<void(UObject* Object, FStringView Event)> GOnEvent;

void Note(UObject* Object, const TCHAR* Event)
{
	GEvents += Object->GetName() + TEXT(".") + Event + TEXT(" ");
	if (GOnEvent)
	{
		GOnEvent(Object, Event);
	}
}

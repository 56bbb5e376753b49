#include "UObject/ObjectSystem.h"
#include "UObject/UObjectIterator.h"
#include "UObject/UnrealType.h"

#include <cstdio>

int main()
{
	FObjectSystem System;
	for (const UClass* Class : TObjectRange<UClass>())
	{
		for (TFieldIterator<FProperty> It(Class); It && Class->GetPathName().StartsWith("/Script/ConsumerStock."); ++It)
		{
			std::printf("%s.%s:%s\n", *Class->GetName(), *It->GetName(), *It->GetCPPType());
		}
	}
}

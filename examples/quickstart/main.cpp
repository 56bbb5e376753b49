// Everything here goes by name: this file does not even include Sword.h.

#include "UObject/ObjectSystem.h"
#include "UObject/Reflection.h"

#include <cstdio>

static void PrintProperties(const UObject* Object)
{
	for (TFieldIterator<FProperty> It(Object->GetClass()); It; ++It)
	{
		const FString Value = *GetPropertyText(Object, It->GetName());
		std::printf("  %-8s %-7s = %s\n", *It->GetCPPType(), *It->GetName(), *Value);
	}
}

int main()
{
	FObjectSystem System;

	UObject* Sword = *NewObjectByClassName("Sword");
	std::printf("A new %s:\n", *Sword->GetClass()->GetName());
	PrintProperties(Sword);

	SetPropertyValue(Sword, "Title", "Dawnbreaker").Check();
	SetPropertyText(Sword, "Rarity", "Legendary").Check();
	SetPropertyValue(Sword, "Stats.Weight", 2.25f).Check();
	const int32 Damage = *CallFunction<int32>(Sword, "Sharpen", 5);
	std::printf("\nAfter three writes, and a call to Sharpen(5) that returned %d:\n", Damage);
	PrintProperties(Sword);

	std::printf("\nA mistake is an error that says what was expected:\n");
	std::printf("  %s\n", *SetPropertyValue(Sword, "Stats.Wieght", 3).GetError());
	std::printf("  %s\n", *CallFunction(Sword, "Sharpen", "a lot").GetError());
}

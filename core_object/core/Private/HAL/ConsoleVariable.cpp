#include "HAL/ConsoleVariable.h"

#include "HAL/ThreadSafeCounter.h"
#include "Logging/LogMacros.h"

namespace ZConstruct::Detail
{
static constinit FThreadSafeBool GHasConsoleChange;

bool TakeConsoleChange()
{
	return GHasConsoleChange.AtomicSet(false);
}

FStatus FConsoleVariableBase::TrySet(const FString& Value, EConsoleVariableFlags SetBy)
{
	if ((SetBy & ECVF_SetByMask) < (GetFlags() & ECVF_SetByMask))
	{
		return FStatus::Errorf("%s stays \"%s\", because a source with a higher priority set it", *Name, *GetString());
	}
	if (const TCHAR* Expected = Store(Value))
	{
		return FStatus::Errorf("%s takes %s, not \"%s\"", *Name, Expected, *Value);
	}
	SetFlags(EConsoleVariableFlags((GetFlags() & ~ECVF_SetByMask) | (SetBy & ECVF_SetByMask)));
	GHasConsoleChange = true;
	OnChangedDelegate().Broadcast(this);
	return {};
}

void FConsoleVariableBase::Set(const TCHAR* Value, EConsoleVariableFlags SetBy)
{
	const FStatus Status = TrySet(Value, SetBy);
	UE_CLOG(!Status, LogCore, Warning, "%s", *Status.GetError());
}

void FConsoleVariableBase::SetNumber(double Value, EConsoleVariableFlags SetBy)
{
	const bool bIsWhole = IsVariableInt() || Value == FMath::TruncToInt32(Value);
	Set(IsVariableBool() ? *LexToString(Value != 0)
			: bIsWhole   ? *FString::FromInt(FMath::TruncToInt64(Value))
						 : *SpellExactly(static_cast<float>(Value)),
		SetBy);
}
}

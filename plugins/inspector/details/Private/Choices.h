#pragma once

#include "Field.h"

namespace ZConstruct::Details
{
struct FFieldOption
{
	FString Value;
	FString Label;
	FString Tooltip = {};
};

/** The enumerators of an enum, the bits of a mask, or the strings of GetOptions. None for any other field. */
TArray<FFieldOption> ListOptions(const FFieldPlace& Place, UObject* Owner);

/** Whether a reference may point to Target, or an instanced field make an object of that class. */
FStatus CheckChoice(const FFieldPlace& Place, const UObject* Owner, const UObject* Target, const FDetailsRules& Rules);

/** {"total", "choices"}: the first of those that pass CheckChoice and have Filter in their names. */
FWebJson ListChoices(FDetailsService& Service, const FFieldPlace& Place, const UObject* Owner, const FString& Filter);

/** Whether the field's picker offers classes. */
bool ChoosesClass(const FFieldPlace& Place);
}

#include "Misc/AutomationValues.h"

#include "String/ExactNumbers.h"
#include "UObject/Class.h"
#include "UObject/PropertyPortFlags.h"
#include "UObject/UObjectGlobals.h"

namespace ZConstruct::Detail
{
FString DescribeReal(double Value, bool bIsFloat)
{
	// The fewest digits that tell it from its neighbours, so that two values that differ never print alike.
	return bIsFloat ? SpellExactly(static_cast<float>(Value)) : SpellExactly(Value);
}

FString DescribeEnumerator(FStringView TypeName, int64 Value)
{
	FString Name(TypeName);
	Name.RemoveFromEnd("::Type");
	FString(Name).Split("::", nullptr, &Name, ESearchCase::CaseSensitive, ESearchDir::FromEnd);
	const UEnum* Enum = FindFirstObject<UEnum>(Name);
	const FString Enumerator = Enum ? Enum->GetNameStringByValue(Value) : FString();
	return Enumerator.IsEmpty() ? FString::Printf("%s(%lld)", *Name, Value) : Name + "::" + Enumerator;
}

FString DescribeStruct(const UScriptStruct* Struct, const void* Value)
{
	FString Text;
	Struct->ExportText(Text, Value, nullptr, nullptr, PPF_None, nullptr);
	return Text;
}
}

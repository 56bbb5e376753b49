#include "ValueText.h"

#include "Field.h"
#include "UObject/PropertyWalker.h"

namespace ZConstruct::Details
{
int32 CountElements(const FProperty* Property, const void* Value)
{
	if (const auto* Array = CastField<FArrayProperty>(Property))
	{
		return FScriptArrayHelper(Array, Value).Num();
	}
	if (const auto* Optional = CastField<FOptionalProperty>(Property))
	{
		return Optional->IsSet(Value) ? 1 : 0;
	}
	const auto* Keyed = CastField<FContainerProperty>(Property);
	return Keyed ? FScriptKeyedHelper(Keyed, Value).Num() : INDEX_NONE;
}

/** Makes 4.250000 into 4.25 and 1.000000 into 1, outside quotes. */
static FString DropTrailingZeros(const FString& Text)
{
	FString Out;
	bool bQuoted = false;
	for (int32 Index = 0; Index < Text.Len(); ++Index)
	{
		bQuoted ^= Text[Index] == '"' && (Index == 0 || Text[Index - 1] != '\\');
		int32 End = Index + 1;
		while (!bQuoted && Text[Index] == '.' && End < Text.Len() && FChar::IsDigit(Text[End]))
		{
			++End;
		}
		FString Part = Text.Mid(Index, End - Index);
		while (End - Index == 7 && (Part.EndsWith("0") || Part == "."))
		{
			Part.LeftChopInline(1);
		}
		Out += Part;
		Index = End - 1;
	}
	return Out;
}

FString FormatValue(const FProperty* Property, const void* Value)
{
	if (const auto* Bool = CastField<FBoolProperty>(Property))
	{
		return Bool->GetPropertyValue(Value) ? "true" : "false";
	}
	if (Property->IsA<FTextProperty>())
	{
		return static_cast<const FText*>(Value)->ToString();
	}
	FString Text;
	Property->ExportTextItem_Direct(Text, Value);
	const bool bIsCompound =
		(Property->IsA<FStructProperty>() && !IsTextLike(Property)) || Property->IsA<FContainerProperty>();
	return Property->IsA<FNumericProperty>() || (bIsCompound && Text.StartsWith("(")) ? DropTrailingZeros(Text) : Text;
}

FString SummarizeValue(const FProperty* Property, const void* Value)
{
	constexpr int32 MaxElements = 8;
	constexpr int32 MaxBytes = 120;
	if (const auto* Pointer = CastField<FObjectProperty>(Property))
	{
		return GetNameSafe(Pointer->GetObjectPropertyValue(Value));
	}
	int32 NumValues = 0;
	const auto* Container = static_cast<const uint8*>(Value) - Property->GetOffset_ForInternal();
	// The walk takes a whole static array, of which this may be the last element.
	const bool bIsSmall = Property->ArrayDim > 1
		|| WalkPropertyValues(Property, Container,
			[&](const FPropertyWalkStep& Step)
			{
				const bool bGoOn = ++NumValues < MaxBytes && CountElements(Step.Property, Step.Value) <= MaxElements;
				return bGoOn ? EPropertyWalk::Enter : EPropertyWalk::Stop;
			});
	if (const int32 Count = CountElements(Property, Value); !bIsSmall)
	{
		return Count == INDEX_NONE ? FString("…") : FString::Printf("%d elements", Count);
	}
	FString Text = FormatValue(Property, Value);
	int32 Length = MaxBytes;
	while (Length < Text.Len() && (Text[Length] & 0xC0) == 0x80)
	{
		++Length;
	}
	return Length < Text.Len() ? Text.Left(Length) + "…" : Text;
}

FString SpellType(const FProperty* Property)
{
	return Property->GetCPPType() + (Property->ArrayDim > 1 ? FString::Printf("[%d]", Property->ArrayDim) : FString());
}

bool IsInput(const FProperty* Parameter)
{
	return !Parameter->HasAnyPropertyFlags(CPF_ReturnParm)
		&& (!Parameter->HasAnyPropertyFlags(CPF_OutParm)
			|| Parameter->HasAnyPropertyFlags(CPF_ReferenceParm | CPF_ConstParm));
}

FString SpellSignature(const UFunction* Function)
{
	TArray<FString> Parameters;
	for (const FProperty* Parameter : TFieldRange<FProperty>(Function, EFieldIterationFlags::None))
	{
		if (Parameter != Function->GetReturnProperty())
		{
			const bool bIsOut =
				Parameter->HasAnyPropertyFlags(CPF_OutParm) && !Parameter->HasAnyPropertyFlags(CPF_ConstParm);
			const FString* Default = Function->FindMetaData(FName("CPP_Default_" + Parameter->GetName()));
			Parameters.Add(SpellType(Parameter) + (bIsOut ? "& " : " ") + Parameter->GetName()
				+ (Default ? " = " + *Default : FString()));
		}
	}
	return FString::Printf("%s%s %s(%s)%s", Function->HasAnyFunctionFlags(FUNC_Static) ? "static " : "",
		Function->GetReturnProperty() ? *SpellType(Function->GetReturnProperty()) : "void", *Function->GetName(),
		*FString::Join(Parameters, ", "), Function->HasAnyFunctionFlags(FUNC_Const) ? " const" : "");
}
}

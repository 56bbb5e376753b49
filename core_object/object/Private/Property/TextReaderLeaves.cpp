#include "Property/TextReader.h"

#include "ConfigHooks.h"

#include <limits>

namespace ZConstruct::Detail
{
thread_local const FMissingObjectFinder* GFindMissingObject = nullptr;

static bool MeansNull(FStringView Word)
{
	return Word.IsEmpty() || Word == TEXT("None") || Word == TEXT("null") || Word == TEXT("nullptr");
}

/** Whether a number is an enumerator or a union of flags. The _MAX entry at the end is neither. */
static bool IsDeclaredValue(const UEnum& Enum, int64 Value)
{
	const bool bIsMax =
		!Enum.HasAnyEnumFlags(EEnumFlags::Flags) && Enum.GetNameStringByValue(Value).EndsWith(TEXT("_MAX"));
	return Enum.IsValidEnumValueOrBitfield(Value) && !bIsMax;
}

template <class T>
static FString DescribeNumberType()
{
	if constexpr (std::is_floating_point_v<T>)
	{
		return sizeof(T) == sizeof(float) ? TEXT("a number that a float can hold")
										  : TEXT("a number that a double can hold");
	}
	else
	{
		return FString::Printf(TEXT("an integer from %lld to %llu"), int64(std::numeric_limits<T>::min()),
			uint64(std::numeric_limits<T>::max()));
	}
}

bool FTextReader::ReadLeaf(const FProperty& Property, void* Value)
{
	switch (Property.GetKind())
	{
	case EPropertyKind::Bool: return ReadBool(PropertyAs<FBoolProperty>(Property), Value);
	case EPropertyKind::Enum:
		return ReadEnum(*PropertyAs<FEnumProperty>(Property).GetEnum(),
			*PropertyAs<FEnumProperty>(Property).GetUnderlyingProperty(), Value);
	case EPropertyKind::String:
	case EPropertyKind::StdString:
	case EPropertyKind::Name: return ReadString(Property, Value);
	case EPropertyKind::Text: return ReadText(*FTextProperty::GetPropertyValuePtr(Value));
	case EPropertyKind::Object:
	case EPropertyKind::Class:
	case EPropertyKind::WeakObject:
	case EPropertyKind::Interface: return ReadObject(Property, Value);
	case EPropertyKind::SoftObject:
	case EPropertyKind::SoftClass: return ReadSoftObject(PropertyAs<FSoftObjectProperty>(Property), Value);
	case EPropertyKind::Delegate:
		return ReadBinding(Property, PropertyAs<FDelegateProperty>(Property).SignatureFunction,
			*FDelegateProperty::GetPropertyValuePtr(Value));
	case EPropertyKind::MulticastDelegate:
		return ReadBindings(
			PropertyAs<FMulticastDelegateProperty>(Property), *FMulticastDelegateProperty::GetPropertyValuePtr(Value));
	default:
		const auto& Number = PropertyAs<FNumericProperty>(Property);
		return Number.IsEnum() ? ReadEnum(*Number.GetIntPropertyEnum(), Number, Value) : ReadNumber(Number, Value);
	}
}

bool FTextReader::ReadBool(const FBoolProperty& Property, void* Value)
{
	FString Word;
	if (!ReadWord(Word))
	{
		return false;
	}
	bool bValue = false;
	int64 Number = 0;
	if (!LexTryParseString(bValue, Word) || (LexTryParseString(Number, Word) && Number != int64(bValue)))
	{
		return FailOnWord(TEXT("True or False"), Word);
	}
	Property.SetPropertyValue(Value, bValue);
	return true;
}

bool FTextReader::ReadNumber(const FNumericProperty& Property, void* Value)
{
	FString Word;
	return ReadWord(Word)
		&& VisitNumber(Property, Value, [&]<class T>(T& Number)
			{ return LexTryParseString(Number, Word) || FailOnWord(DescribeNumberType<T>(), Word); });
}

bool FTextReader::ReadEnum(const UEnum& Enum, const FNumericProperty& Number, void* Value)
{
	// EColor(9) is a value that has no name. A bare 9 is more likely a mistake, and is refused.
	const FStringView Start = Rest;
	if (Enum.GetFName() == TakeIdentifier() && Take('('))
	{
		++OpenLists;
		const bool bRead = ReadNumber(Number, Value) && Expect(')');
		--OpenLists;
		return bRead;
	}
	Rest = Start;

	FString Word;
	if (!ReadWord(Word))
	{
		return false;
	}
	TArray<FString> Parts = {Word};
	if (Enum.HasAnyEnumFlags(EEnumFlags::Flags) && Word.Contains(TEXT("|")))
	{
		Word.ParseIntoArray(Parts, TEXT("|"), false);
	}
	int64 Union = 0;
	for (const FString& Part : Parts)
	{
		int64 Bits = 0;
		if (!ReadEnumerator(Enum, FStringView(Part).TrimStartAndEnd(), Bits))
		{
			return false;
		}
		Union |= Bits;
	}
	if (Number.GetKind() != EPropertyKind::UInt64 && !Number.CanHoldValue(Union))
	{
		return FailOnWord(TEXT("a value that fits in ") + Number.GetCPPType(), Word);
	}
	Number.SetIntPropertyValue(Value, Union);
	return true;
}

bool FTextReader::ReadEnumerator(const UEnum& Enum, FStringView Word, int64& OutBits)
{
	if (Word.IsEmpty())
	{
		return FailOnWord(TEXT("an enumerator of ") + Enum.GetName(), Word);
	}
	if (const int32 Index = Enum.GetIndexByNameString(FString(Word)); Index != INDEX_NONE)
	{
		OutBits = Enum.GetValueByIndex(Index);
		return true;
	}
	uint64 Unsigned = 0;
	const bool bIsUnsigned = LexTryParseString(Unsigned, Word);
	OutBits = static_cast<int64>(Unsigned);
	if ((bIsUnsigned || LexTryParseString(OutBits, Word)) && IsDeclaredValue(Enum, OutBits))
	{
		return true;
	}
	TArray<FString> Names;
	for (int32 Index = 0; Index < Enum.NumEnums(); ++Index)
	{
		Names.Add(Word.Contains(TEXT("::")) ? Enum.GetNameByIndex(Index).ToString() : Enum.GetNameStringByIndex(Index));
	}
	return FailOnName(Enum.GetName() + TEXT(" has no enumerator"), Word, Names);
}

bool FTextReader::ReadString(const FProperty& Property, void* Value)
{
	FString Text;
	if (!IsDelimited() && !Property.IsA<FNameProperty>())
	{
		Text = Rest;
		Rest.RemovePrefix(Rest.Len());
	}
	else if (!ReadWord(Text))
	{
		return false;
	}
	if (Property.IsA<FNameProperty>())
	{
		FNameProperty::SetPropertyValue(Value, FName(FStringView(Text)));
	}
	else if (Property.IsA<FStdStringProperty>())
	{
		*FStdStringProperty::GetPropertyValuePtr(Value) = std::string_view(Text);
	}
	else
	{
		*FStrProperty::GetPropertyValuePtr(Value) = MoveTemp(Text);
	}
	return true;
}

bool FTextReader::ReadText(FText& OutText)
{
	if (IsDelimited() && !Peek('"') && !FTextStringHelper::IsComplexText(Rest.GetData()))
	{
		FString Word;
		const bool bRead = ReadWord(Word);
		OutText = FText::FromString(MoveTemp(Word));
		return bRead;
	}
	const TCHAR* End = FTextStringHelper::ReadFromBuffer(Rest.GetData(), OutText, nullptr, nullptr, IsDelimited());
	if (!End)
	{
		return FailExpecting(
			TEXT("text as \"Source\", INVTEXT(\"Source\") or NSLOCTEXT(\"Namespace\", \"Key\", \"Source\")"));
	}
	Rest.RemovePrefix(int32(End - Rest.begin()));
	return true;
}

bool FTextReader::ResolveObject(const FProperty& Property, FStringView Path, UObject*& OutObject)
{
	if (int32 Quote = 0; Path.EndsWith('\'') && Path.LeftChop(1).FindChar('\'', Quote))
	{
		Path = Path.LeftChop(1).RightChop(Quote + 1);
	}
	OutObject = Path.StartsWith('/') ? StaticFindObject(nullptr, nullptr, Path) : nullptr;
	for (const UObject* Outer = Owner; Outer && !OutObject; Outer = Outer->GetOuter())
	{
		OutObject = StaticFindObject(nullptr, Outer, Path);
	}
	for (const UClass* TypeClass : {UClass::StaticClass(), UScriptStruct::StaticClass(), UEnum::StaticClass()})
	{
		OutObject = OutObject ? OutObject : StaticFindFirstObject(TypeClass, Path);
	}
	// A package that is not wanted as one stands for its asset, as "/Game/Sword" does for "/Game/Sword.Sword".
	const auto* Pointer = CastField<FObjectPropertyBase>(&Property);
	const bool bMeansAsset = OutObject && !OutObject->GetOuter() && !(Pointer && Pointer->AllowsObject(OutObject));
	if ((!OutObject || bMeansAsset) && GFindMissingObject)
	{
		OutObject = (*GFindMissingObject)(Path, Property.IsA<FClassProperty>());
	}
	else if (!OutObject || bMeansAsset)
	{
		FString Cause;
		UObject* Loaded = LoadObjectNamedInText(Path, Property.IsA<FClassProperty>(), Cause);
		OutObject = Loaded ? Loaded : OutObject;
		if (!Cause.IsEmpty())
		{
			return Fail(MoveTemp(Cause));
		}
	}
	return OutObject || Fail(TEXT("there is no object at \"") + FString(Path) + TEXT("\""));
}

bool FTextReader::FailOnObject(const FProperty& Property, const UObject& Object)
{
	return Fail(FString::Printf(TEXT("%s does not fit in a %s"), *Object.GetFullName(), *Property.GetCPPType()));
}

bool FTextReader::ReadObject(const FProperty& Property, void* Value)
{
	FString Path;
	UObject* Object = nullptr;
	if (!ReadWord(Path) || !(MeansNull(Path) || ResolveObject(Property, Path, Object)))
	{
		return false;
	}
	const auto Store = [&](const auto& Pointer)
	{
		if (!Pointer.AllowsObject(Object))
		{
			return FailOnObject(Property, *Object);
		}
		Pointer.SetObjectPropertyValue(Value, Object);
		return true;
	};
	return Property.IsA<FInterfaceProperty>() ? Store(PropertyAs<FInterfaceProperty>(Property))
											  : Store(PropertyAs<FObjectPropertyBase>(Property));
}

bool FTextReader::ReadSoftObject(const FSoftObjectProperty& Property, void* Value)
{
	FString Word;
	if (!ReadWord(Word))
	{
		return false;
	}
	FSoftObjectPath Path;
	if (!MeansNull(Word) && !Path.SetPath(Word))
	{
		return FailOnWord(TEXT("a path such as /Game/Package.Object"), Word);
	}
	if (const UObject* Object = Path.ResolveObject(); !Property.AllowsObject(Object))
	{
		return FailOnObject(Property, *Object);
	}
	FSoftObjectProperty::SetPropertyValue(Value, FSoftObjectPtr(MoveTemp(Path)));
	return true;
}

bool FTextReader::ReadBinding(const FProperty& Property, const UFunction* Signature, FScriptDelegate& OutBinding)
{
	OutBinding.Unbind();
	FString Word;
	if (!ReadWord(Word) || MeansNull(Word))
	{
		return Error.IsEmpty();
	}
	FString Path;
	FString Name;
	if (!Word.Split(TEXT("."), &Path, &Name, ESearchCase::CaseSensitive, ESearchDir::FromEnd))
	{
		return FailOnWord(TEXT("the path of an object, a dot and the name of a function"), Word);
	}
	UObject* Object = nullptr;
	if (!ResolveObject(Property, Path, Object))
	{
		return false;
	}
	const UFunction* Function = Object->FindFunction(FName(Name, FNAME_Find));
	if (!Function)
	{
		TArray<FString> Names;
		for (const UFunction* Candidate : TFieldRange<UFunction>(Object->GetClass(), EFieldIterationFlags::IncludeAll))
		{
			Names.Add(Candidate->GetName());
		}
		return FailOnName(Object->GetClass()->GetName() + TEXT(" has no function"), Name, Names);
	}
	if (!Function->IsSignatureCompatibleWith(Signature))
	{
		return Fail(FString::Printf(TEXT("the parameters of %s are not those of %s"), *Name, *Property.GetCPPType()));
	}
	OutBinding.BindUFunction(Object, Function->GetFName());
	return true;
}

bool FTextReader::ReadBindings(const FMulticastDelegateProperty& Property, FMulticastScriptDelegate& OutDelegate)
{
	OutDelegate.Clear();
	const auto ReadOne = [&](int32)
	{
		FScriptDelegate Binding;
		const bool bRead = ReadBinding(Property, Property.SignatureFunction, Binding);
		if (Binding.IsBound())
		{
			OutDelegate.Add(Binding);
		}
		return bRead;
	};
	return AtEndOfValue() || ReadList(ReadOne);
}
}

#include "RuntimeProperties.h"

#include "Misc/Suggestion.h"
#include "PropertyKindTable.h"
#include "UObject/UObjectIterator.h"

namespace ZConstruct::Detail
{
namespace
{
struct FTypeWord
{
	const TCHAR* Word;
	EPropertyKind Kind;
};

/** The types that are one word, or else the templates. */
TArray<FTypeWord> ListTypeWords(bool bTemplates)
{
	TArray<FTypeWord> Words;
	for (SIZE_T Index = 0; Index < UE_ARRAY_COUNT(KindCppNames); ++Index)
	{
		const auto Kind = static_cast<EPropertyKind>(Index);
		if (*CppNameOfKind(Kind) && (Kind > EPropertyKind::Struct) == bTemplates)
		{
			Words.Add({CppNameOfKind(Kind), Kind});
		}
	}
	Words.Add(bTemplates ? FTypeWord{"TEnumAsByte", EPropertyKind::Byte} : FTypeWord{"int", EPropertyKind::Int32});
	return Words;
}

TConstArrayView<FTypeWord> GetPlainTypeWords()
{
	static const TArray<FTypeWord> Words = ListTypeWords(false);
	return Words;
}

TConstArrayView<FTypeWord> GetTemplateTypeWords()
{
	static const TArray<FTypeWord> Words = ListTypeWords(true);
	return Words;
}

const FTypeWord* FindTypeWord(TConstArrayView<FTypeWord> Words, FStringView Word)
{
	return Words.FindByPredicate([&](const FTypeWord& Entry) { return Word == Entry.Word; });
}

TArray<FString> SpellTypeWords(TConstArrayView<FTypeWord> Words)
{
	TArray<FString> Names;
	for (const FTypeWord& Entry : Words)
	{
		Names.Add(Entry.Word);
	}
	return Names;
}

/** A UEnum does not know its C++ size, so this is the smallest of the usual ones that holds every enumerator. */
EPropertyKind ChooseEnumStorage(const UEnum& Enum)
{
	EPropertyKind Kind = EPropertyKind::Byte;
	for (int32 Index = 0; Index < Enum.NumEnums(); ++Index)
	{
		const int64 Value = Enum.GetValueByIndex(Index);
		if (Value != static_cast<int32>(Value))
		{
			return EPropertyKind::Int64;
		}
		if (Value != static_cast<uint8>(Value) && !Enum.GetNameStringByIndex(Index).EndsWith("_MAX"))
		{
			Kind = EPropertyKind::Int32;
		}
	}
	return Kind;
}

class FPropertyTypeParser
{
	using FParsed = TResult<TUniquePtr<FProperty>>;

public:
	FPropertyTypeParser(FStringView Text, FName InName, FRuntimeClassFinder InFindClass)
		: Rest(Text)
		, Name(InName)
		, FindClass(InFindClass)
	{
	}

	FParsed ParseWhole(UClass& Owner)
	{
		constexpr int32 MaxArrayDim = 65535;
		FParsed Property = Parse(&Owner, 0);
		if (Property && Take('['))
		{
			int32& Length = (*Property)->ArrayDim;
			if (!LexTryParseString(Length, TakeWord()) || Length < 1 || Length > MaxArrayDim || !Take(']'))
			{
				return FStatus::Errorf("the length of an array is written [1] to [%d].", MaxArrayDim);
			}
		}
		if (Property && !Rest.TrimStart().IsEmpty())
		{
			return Expected("the end of the type");
		}
		return Property;
	}

private:
	bool Take(TCHAR Char)
	{
		Rest.TrimStartInline();
		const bool bThere = Rest.StartsWith(Char);
		Rest.RemovePrefix(bThere ? 1 : 0);
		return bThere;
	}

	FStringView TakeWord()
	{
		Rest.TrimStartInline();
		const SIZE_T End = std::string_view(Rest).find_first_of("<>,*&[] \t\r\n");
		const FStringView Word = End == std::string_view::npos ? Rest : Rest.Left(static_cast<int32>(End));
		Rest.RemovePrefix(Word.Len());
		return Word;
	}

	FStatus Expected(const TCHAR* What) const
	{
		return Rest.TrimStart().IsEmpty()
			? FStatus::Errorf("expected %s, but the text ends.", What)
			: FStatus::Errorf("expected %s at '%s'.", What, *FString(Rest.TrimStart().Left(40)));
	}

	TUniquePtr<FProperty> Create(EPropertyKind Kind, FFieldVariant Owner) const
	{
		return TUniquePtr<FProperty>(FProperty::Create(Kind, Owner, Name));
	}

	FParsed Parse(FFieldVariant Owner, int32 Depth)
	{
		constexpr int32 MaxDepth = 16;
		const FStringView Word = TakeWord();
		if (Word.IsEmpty() || Depth > MaxDepth)
		{
			return Word.IsEmpty() ? Expected("a type") : FStatus::Errorf("it nests more than %d deep.", MaxDepth);
		}
		if (Take('*'))
		{
			return MakePointer(EPropertyKind::Object, Word, Owner);
		}
		if (!Take('<'))
		{
			return MakeNamed(Word, Owner);
		}
		const FTypeWord* Template = FindTypeWord(GetTemplateTypeWords(), Word);
		if (!Template)
		{
			return FStatus::Errorf("a class made at run time cannot use %s. It has %s.", *FString(Word),
				*FString::Join(SpellTypeWords(GetTemplateTypeWords()), ", "));
		}
		FParsed Property = Template->Kind >= EPropertyKind::Array ? ParseContainer(Template->Kind, Owner, Depth)
			: Template->Kind == EPropertyKind::Byte               ? MakeEnumAsByte(TakeWord(), Owner)
																  : MakePointer(Template->Kind, TakeWord(), Owner);
		if (Property && !Take('>'))
		{
			return Expected("'>'");
		}
		if (Property && (Template->Kind == EPropertyKind::Object || Template->Kind == EPropertyKind::Class))
		{
			(*Property)->SetPropertyFlags(
				Template->Kind == EPropertyKind::Object ? CPF_TObjectPtr : CPF_UObjectWrapper);
		}
		return Property;
	}

	FParsed ParseContainer(EPropertyKind Kind, FFieldVariant Owner, int32 Depth)
	{
		TUniquePtr<FProperty> Container = Create(Kind, Owner);
		for (int32 Index = 0; Index < (Kind == EPropertyKind::Map ? 2 : 1); ++Index)
		{
			FParsed Element = Index == 0 || Take(',') ? Parse(Container.Get(), Depth + 1) : Expected("','");
			if (!Element)
			{
				return Element;
			}
			(*Element)->Link();
			const bool bIsKey = Index == 0 && (Kind == EPropertyKind::Set || Kind == EPropertyKind::Map);
			if (bIsKey && !(*Element)->HasAnyPropertyFlags(CPF_HasGetValueTypeHash))
			{
				return FStatus::Errorf("%s has no GetTypeHash, so it cannot be a key.", *(*Element)->GetCPPType());
			}
			static_cast<FContainerProperty&>(*Container).AddCppProperty((*Element).Release());
		}
		return Container;
	}

	FParsed MakePointer(EPropertyKind Kind, FStringView ClassName, FFieldVariant Owner) const
	{
		const bool bInterface = Kind == EPropertyKind::Interface;
		UClass* Paired = bInterface && ClassName.StartsWith('I')
			? FindFirstObject<UClass>("U" + FString(ClassName.RightChop(1)))
			: nullptr;
		const TResult<UClass*> Class = Paired ? TResult<UClass*>(Paired) : FindClass(ClassName);
		if (!Class)
		{
			return Class.GetStatus();
		}
		if (bInterface && !Class->HasAnyClassFlags(CLASS_Interface))
		{
			return FStatus::Errorf("%s is not an interface.", *Class->GetName());
		}

		const bool bAnyClass = Kind == EPropertyKind::Object && *Class == UClass::StaticClass();
		TUniquePtr<FProperty> Property = Create(bAnyClass ? EPropertyKind::Class : Kind, Owner);
		if (auto* Interface = CastField<FInterfaceProperty>(Property.Get()))
		{
			Interface->SetInterfaceClass(*Class);
			return Property;
		}
		auto& Pointer = static_cast<FObjectPropertyBase&>(*Property);
		Pointer.SetPropertyClass(UClass::StaticClass());
		if (auto* Hard = CastField<FClassProperty>(&Pointer))
		{
			Hard->SetMetaClass(bAnyClass ? UObject::StaticClass() : *Class);
		}
		else if (auto* Soft = CastField<FSoftClassProperty>(&Pointer))
		{
			Soft->SetMetaClass(*Class);
		}
		else
		{
			Pointer.SetPropertyClass(*Class);
		}
		return Property;
	}

	FParsed MakeEnumAsByte(FStringView Word, FFieldVariant Owner) const
	{
		UEnum* Enum = FindFirstObject<UEnum>(Word);
		if (!Enum || ChooseEnumStorage(*Enum) != EPropertyKind::Byte)
		{
			return FStatus::Errorf("'%s' is no UENUM that fits in a byte.", *FString(Word));
		}
		TUniquePtr<FProperty> Property = Create(EPropertyKind::Byte, Owner);
		static_cast<FByteProperty&>(*Property).Enum = Enum;
		return Property;
	}

	FParsed MakeNamed(FStringView Word, FFieldVariant Owner) const
	{
		if (const FTypeWord* Plain = FindTypeWord(GetPlainTypeWords(), Word))
		{
			return Create(Plain->Kind, Owner);
		}
		if (UEnum* Enum = FindFirstObject<UEnum>(Word))
		{
			TUniquePtr<FProperty> Property = Create(EPropertyKind::Enum, Owner);
			static_cast<FEnumProperty&>(*Property).SetEnum(Enum);
			static_cast<FEnumProperty&>(*Property).AddCppProperty(
				Create(ChooseEnumStorage(*Enum), Property.Get()).Release());
			return Property;
		}
		if (UScriptStruct* Struct = FindFirstObject<UScriptStruct>(Word))
		{
			if (!Struct->GetCppStructOps()->HasCopy())
			{
				return FStatus::Errorf("%s cannot be copied, so instances could not take its default.", *FString(Word));
			}
			TUniquePtr<FProperty> Property = Create(EPropertyKind::Struct, Owner);
			static_cast<FStructProperty&>(*Property).Struct = Struct;
			return Property;
		}
		UFunction* Signature = FindFirstObject<UDelegateFunction>(FString(Word.RightChop(1)) + "__DelegateSignature");
		return Signature ? FParsed(MakeDelegate(Signature, Owner)) : FParsed(Unknown(Word));
	}

	TUniquePtr<FProperty> MakeDelegate(UFunction* Signature, FFieldVariant Owner) const
	{
		const bool bMulticast = Signature->HasAnyFunctionFlags(FUNC_MulticastDelegate);
		TUniquePtr<FProperty> Property =
			Create(bMulticast ? EPropertyKind::MulticastDelegate : EPropertyKind::Delegate, Owner);
		(bMulticast ? static_cast<FMulticastDelegateProperty&>(*Property).SignatureFunction
					: static_cast<FDelegateProperty&>(*Property).SignatureFunction) = Signature;
		return Property;
	}

	static FStatus Unknown(FStringView Word)
	{
		const FString Text(Word);
		if (FindFirstObject<UClass>(Word))
		{
			return FStatus::Errorf("%s is a class, so it is held by a pointer: write TObjectPtr<%s>.", *Text, *Text);
		}
		TArray<FString> Names = SpellTypeWords(GetPlainTypeWords());
		for (const UScriptStruct* Struct : TObjectRange<UScriptStruct>())
		{
			Names.Add(Struct->GetStructCPPName());
		}
		for (const UEnum* Enum : TObjectRange<UEnum>())
		{
			Names.Add(Enum->GetName());
		}
		return FStatus::Errorf("there is no type '%s'.%s", *Text, *DidYouMean(Word, Names));
	}

	FStringView Rest;
	FName Name;
	FRuntimeClassFinder FindClass;
};
}

TResult<TUniquePtr<FProperty>> ParsePropertyType(
	FStringView Type, UClass& Owner, FName Name, FRuntimeClassFinder FindClass)
{
	return FPropertyTypeParser(Type, Name, FindClass).ParseWhole(Owner);
}
}

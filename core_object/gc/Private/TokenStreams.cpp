#include "TokenStreams.h"

#include "CollectorLifetime.h"
#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
namespace
{
struct FStreamStore
{
	FTokenStream Empty;
	TArray<TUniquePtr<FTokenStream>> All;
	TMap<const UStruct*, const FTokenStream*> OfStructs;
};

FStreamStore& GetStreamStore()
{
	// Never destroyed, so that a static FObjectSystem may outlive any other static.
	static auto* const Store = new FStreamStore();
	return *Store;
}

constexpr const TCHAR* NestedContainers = TEXT("a container inside a container");

/** Fills one new stream. */
class FStreamAssembler
{
public:
	explicit FStreamAssembler(const UStruct* Owner)
		: Stream(*GetStreamStore().All.Add_GetRef(MakeUnique<FTokenStream>()))
	{
		Stream.Owner = Owner;
		// A struct that holds an array of itself meets its own stream unfinished, and must assume the worst of it.
		Stream.Traits = {NestedContainers, true, true, true};
	}

	const FTokenStream& GetStream() const { return Stream; }

	void Inherit(const FTokenStream& Parent)
	{
		for (const FToken& Token : Parent.Tokens)
		{
			Add(Token);
		}
		Traits = Parent.Traits;
	}

	void AddOwnProperties(const UStruct* Struct, uint32 Offset)
	{
		for (const FField* Field = Struct->ChildProperties; Field; Field = Field->Next)
		{
			const auto* Property = static_cast<const FProperty*>(Field);
			if (Property->ContainsObjectReference())
			{
				AddValues(Property, Offset + Property->GetOffset_ForGC(), Property->ArrayDim);
			}
		}
	}

	void AddStruct(const UStruct* Struct, uint32 Offset)
	{
		bool bHasCallback = false;
		for (; Struct; Struct = Struct->GetSuperStruct())
		{
			AddOwnProperties(Struct, Offset);
			const auto* Native = Cast<UScriptStruct>(Struct);
			const FCppStructOps* Ops = Native ? Native->GetCppStructOps() : nullptr;
			if (!bHasCallback && Ops && Ops->AddStructReferencedObjects)
			{
				bHasCallback = true;
				AddCallback({.Op = ETokenOp::StructCallback,
								.Offset = Offset,
								.StructCallback = Ops->AddStructReferencedObjects},
					TEXT("AddStructReferencedObjects"));
			}
		}
	}

	void AddCallback(const FToken& Token, const TCHAR* Why)
	{
		Add(Token);
		NoteUnwatched(Why);
		Traits.bNeedsGameThread = true;
	}

	const FTokenStream& Finish()
	{
		Stream.Traits = Traits;
		return Stream;
	}

private:
	void NoteUnwatched(const TCHAR* Why) { Traits.WhyUnwatched = Traits.WhyUnwatched ? Traits.WhyUnwatched : Why; }

	void Add(const FToken& Token)
	{
		if (Token.Op != ETokenOp::Pointer)
		{
			Stream.Tokens.Add(Token);
			return;
		}
		Stream.Tokens.Insert(Token, Stream.NumPointerTokens++);
		for (uint32 Index = 0; Index < Token.Count; ++Index)
		{
			Stream.PointerOffsets.Add(Token.Offset + Index * Token.Stride);
		}
	}

	void AddValues(const FProperty* Property, uint32 Offset, uint32 Count)
	{
		FToken Token{.Offset = Offset, .Count = Count, .Stride = uint32(Property->ElementSize), .Property = Property};
		if (Property->IsA<FObjectProperty>() || Property->IsA<FInterfaceProperty>())
		{
			Add(Token);
			if (Property->IsA<FObjectProperty>() && !Property->HasAnyPropertyFlags(CPF_TObjectPtr | CPF_UObjectWrapper))
			{
				NoteUnwatched(TEXT("a raw pointer"));
			}
		}
		else if (Count > 1)
		{
			Token.Op = ETokenOp::Repeat;
			Token.Element = UseStreamOf(Property);
			Add(Token);
		}
		else if (const auto* Struct = CastField<FStructProperty>(Property))
		{
			AddStruct(Struct->Struct, Offset);
		}
		else
		{
			AddContainer(CastFieldChecked<FContainerProperty>(Property), Token);
		}
	}

	void AddContainer(const FContainerProperty* Container, FToken Token)
	{
		const bool bKeyed = Container->IsA<FSetProperty>() || Container->IsA<FMapProperty>();
		Token.Element = UseStreamOf(Container->GetFirstInner());
		Token.MapValue = UseStreamOf(Container->GetSecondInner());
		Token.Stride = bKeyed ? Container->GetElementLayout().Size : Container->GetFirstInner()->ElementSize;
		Traits.bHasKeys |= bKeyed && Token.Element;
		if (Container->IsStandardContainer())
		{
			Token.Op = bKeyed ? ETokenOp::StdKeyed : ETokenOp::StdSequence;
			NoteUnwatched(TEXT("a standard container"));
		}
		else if (Container->IsA<FOptionalProperty>())
		{
			Token.Op = ETokenOp::Optional;
		}
		else
		{
			Token.Op = bKeyed ? ETokenOp::Keyed : ETokenOp::Array;
			Traits.bHasContainers = true;
			// The barrier finds the owner of a moved buffer from the container's address, which must lie in the object.
			if ((Token.Element && Token.Element->Traits.bHasContainers)
				|| (Token.MapValue && Token.MapValue->Traits.bHasContainers))
			{
				NoteUnwatched(NestedContainers);
			}
		}
		Add(Token);
	}

	/** The stream of one single value of Property, whose traits become this one's too. Null if it has no references. */
	const FTokenStream* UseStreamOf(const FProperty* Property)
	{
		if (!Property || !Property->ContainsObjectReference())
		{
			return nullptr;
		}
		const auto* Struct = CastField<FStructProperty>(Property);
		const FTokenStream& Used = Struct ? GetStructTokenStream(Struct->Struct) : AssembleSingleValue(Property);
		NoteUnwatched(Used.Traits.WhyUnwatched);
		Traits.bHasContainers |= Used.Traits.bHasContainers;
		Traits.bHasKeys |= Used.Traits.bHasKeys;
		Traits.bNeedsGameThread |= Used.Traits.bNeedsGameThread;
		return &Used;
	}

	const FTokenStream& AssembleSingleValue(const FProperty* Property) const
	{
		FStreamAssembler Assembler(Stream.Owner);
		Assembler.AddValues(Property, 0, 1);
		return Assembler.Finish();
	}

	FTokenStream& Stream;
	FStreamTraits Traits;
};

bool DeclaresReferences(const UClass* Class)
{
	const FField* Field = Class->ChildProperties;
	while (Field && !static_cast<const FProperty*>(Field)->ContainsObjectReference())
	{
		Field = Field->Next;
	}
	return Field != nullptr;
}

const FTokenStream& AssembleClassStream(UClass* Class)
{
	const UClass* Parent = Class->GetSuperClass();
	const FTokenStream& Inherited = Parent ? GetTokenStream(Parent) : GetStreamStore().Empty;
	if (Parent && !Class->ClassAddReferencedObjects)
	{
		// A class made at run time has no Bind phase to do this.
		Class->ClassAddReferencedObjects = Parent->ClassAddReferencedObjects;
	}
	// The token calls whichever function the instance's class has, so a subclass needs no second one.
	const bool bAddsCallback = Class->ClassAddReferencedObjects && !(Parent && Parent->ClassAddReferencedObjects);
	if (!bAddsCallback && Class != UField::Z_Class && !DeclaresReferences(Class))
	{
		return Inherited;
	}

	FStreamAssembler Assembler(Class);
	Assembler.Inherit(Inherited);
	Assembler.AddOwnProperties(Class, 0);
	if (bAddsCallback)
	{
		Assembler.AddCallback({.Op = ETokenOp::ClassCallback}, TEXT("AddReferencedObjects"));
	}
	if (Class == UField::Z_Class)
	{
		Assembler.AddCallback({.Op = ETokenOp::TypeReferences}, TEXT("a type made at run time"));
	}
	return Assembler.Finish();
}
}

void AssembleTokenStream(UClass* Class)
{
	FObjectAccess::TokenStream(Class) = const_cast<FTokenStream*>(&AssembleClassStream(Class));
}

const FTokenStream& AssembleMissingTokenStream(const UClass* Class)
{
	AssembleTokenStream(const_cast<UClass*>(Class));
	return *FindTokenStream(Class);
}

void AssembleTokenStreams(TConstArrayView<UClass*> Classes)
{
	for (const UClass* Class : Classes)
	{
		GetTokenStream(Class);
	}
}

const FTokenStream& GetStructTokenStream(const UStruct* Struct)
{
	if (const FTokenStream* Existing = GetStreamStore().OfStructs.FindRef(Struct))
	{
		return *Existing;
	}
	FStreamAssembler Assembler(Struct);
	GetStreamStore().OfStructs.Add(Struct, &Assembler.GetStream());
	Assembler.AddStruct(Struct, 0);
	return Assembler.Finish();
}

void FreeTokenStreamsOfUnreachableTypes()
{
	FStreamStore& Store = GetStreamStore();
	Store.All.RemoveAll(
		[&](const TUniquePtr<FTokenStream>& Stream)
		{
			const bool bDying = Stream->Owner->IsUnreachable();
			if (bDying)
			{
				Store.OfStructs.Remove(Stream->Owner);
			}
			return bDying;
		});
}

void FreeAllTokenStreams()
{
	GetStreamStore().All.Empty();
	GetStreamStore().OfStructs.Empty();
}
}

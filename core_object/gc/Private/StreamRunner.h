#pragma once

#include "ObjectHeap.h"
#include "TokenStreams.h"
#include "UObject/ReferenceCollector.h"
#include "UObject/UnrealType.h"

// The one interpreter of token streams. A visitor has:
//   void VisitSlot(void* Slot)              the address of a pointer, which may be null
//   void NoteElements(int32 Count)          before the elements of a container, to account for the work
//   EGarbageKeys GetGarbageKeyPolicy()
//   FReferenceCollector* GetCollector()     for the callbacks, which are skipped if it is null

namespace ZConstruct::Detail
{
// A slot is a T* or a TObjectPtr<T> of any T, so it is copied as bytes. That also goes around the write barrier.
FORCEINLINE UObject* LoadSlot(const void* Slot)
{
	UObject* Object = nullptr;
	__builtin_memcpy(static_cast<void*>(&Object), Slot, sizeof(void*));
	return Object;
}

FORCEINLINE void StoreSlot(void* Slot, UObject* Object)
{
	__builtin_memcpy(Slot, static_cast<const void*>(&Object), sizeof(void*));
}

/** Whether the key holds a reference to garbage. Nulling that would leave equal keys under stale hashes. */
bool HasGarbage(const FTokenStream& KeyStream, void* Key);
void RemoveEntriesWithGarbageKeys(const FToken& Token, void* Container);

/** Reports what a class, struct or function needs in order to work. */
void AddTypeReferences(const UField* Type, FReferenceCollector& Collector);

template <class TVisitor>
void RunOtherTokens(const FTokenStream& Stream, uint8* Data, TVisitor& Visitor);

template <class TVisitor>
FORCEINLINE void RunStream(const FTokenStream& Stream, void* Value, TVisitor& Visitor)
{
	auto* Data = static_cast<uint8*>(Value);
	for (const uint32 Offset : Stream.PointerOffsets)
	{
		Visitor.VisitSlot(Data + Offset);
	}
	if (!Stream.HasOnlyPointers())
	{
		RunOtherTokens(Stream, Data, Visitor);
	}
}

template <class TVisitor>
void RunElements(const FToken& Token, void* First, int32 Count, TVisitor& Visitor)
{
	Visitor.NoteElements(Count);
	for (int32 Index = 0; Index < Count; ++Index)
	{
		RunStream(*Token.Element, static_cast<uint8*>(First) + SIZE_T(Index) * Token.Stride, Visitor);
	}
}

template <class TVisitor>
void RunKeyed(const FToken& Token, void* Container, TVisitor& Visitor)
{
	const EGarbageKeys Policy =
		Token.Element && GObjectHeap.NumGarbage != 0 ? Visitor.GetGarbageKeyPolicy() : EGarbageKeys::Visit;
	if (Policy == EGarbageKeys::Remove)
	{
		RemoveEntriesWithGarbageKeys(Token, Container);
	}
	auto RunEntry = [&](FKeyedEntry Entry)
	{
		if (Policy == EGarbageKeys::Skip && HasGarbage(*Token.Element, Entry.Key))
		{
			return;
		}
		if (Token.Element)
		{
			RunStream(*Token.Element, Entry.Key, Visitor);
		}
		if (Token.MapValue)
		{
			RunStream(*Token.MapValue, Entry.Value, Visitor);
		}
	};

	const auto* Property = static_cast<const FContainerProperty*>(Token.Property);
	if (const FContainerOps* Ops = Property->GetContainerOps())
	{
		Visitor.NoteElements(Ops->Num(Container));
		Ops->ForEach(Container, &RunEntry,
			[](void* Context, FKeyedEntry Entry) { (*static_cast<decltype(RunEntry)*>(Context))(Entry); });
		return;
	}
	const auto& Set = *static_cast<const FScriptSet*>(Container);
	const int32 ValueOffset =
		Token.MapValue ? static_cast<const FMapProperty*>(Property)->ValueProp->GetOffset_ForGC() : 0;
	Visitor.NoteElements(Set.Num());
	for (int32 Index = Set.FindValidIndex(0); Index != INDEX_NONE; Index = Set.FindValidIndex(Index + 1))
	{
		uint8* Pair = static_cast<uint8*>(Set.GetData()) + SIZE_T(Index) * Token.Stride;
		RunEntry({Pair, Pair + ValueOffset});
	}
}

void RunCallback(const FToken& Token, void* Value, FReferenceCollector& Collector);

template <class TVisitor>
FORCENOINLINE void RunOtherTokens(const FTokenStream& Stream, uint8* Data, TVisitor& Visitor)
{
	for (int32 Index = Stream.NumPointerTokens; Index < Stream.Tokens.Num(); ++Index)
	{
		const FToken& Token = Stream.Tokens.GetData()[Index];
		void* Value = Data + Token.Offset;
		switch (Token.Op)
		{
		case ETokenOp::Repeat: RunElements(Token, Value, int32(Token.Count), Visitor); break;
		case ETokenOp::Array:
			RunElements(
				Token, static_cast<FScriptArray*>(Value)->GetData(), static_cast<FScriptArray*>(Value)->Num(), Visitor);
			break;
		case ETokenOp::Optional: RunElements(Token, Value, Data[Token.Offset + Token.Stride] != 0, Visitor); break;
		case ETokenOp::StdSequence:
		{
			const FContainerOps& Ops = *static_cast<const FContainerProperty*>(Token.Property)->GetContainerOps();
			if (const int32 Count = Ops.Num(Value))
			{
				RunElements(Token, Ops.GetData(Value), Count, Visitor);
			}
			break;
		}
		case ETokenOp::Keyed:
		case ETokenOp::StdKeyed: RunKeyed(Token, Value, Visitor); break;
		default:
			if (FReferenceCollector* Collector = Visitor.GetCollector())
			{
				RunCallback(Token, Value, *Collector);
			}
		}
	}
}

/** Shows references to a function, and changes none. */
class FReferenceObserver final : public FReferenceCollector
{
public:
	/** bClearable says whether the collector would null the reference if its object were garbage. */
	using FObserve = TFunctionRef<void(UObject* Object, bool bClearable)>;

	explicit FReferenceObserver(FObserve InObserve, EGarbageKeys InGarbageKeys = EGarbageKeys::Visit)
		: Observe(InObserve)
	{
		GarbageKeys = InGarbageKeys;
	}

	void HandleObjectReference(UObject*& Object, const UObject* /*Referencer*/, const FProperty* /*Property*/) override
	{
		Observe(Object, IsEliminatingReferencesAllowed());
	}

	/** Its outer, its class, and all that its token stream finds. */
	void ObserveObject(const UObject* Object);

	/** Only what is in its properties. */
	void ObserveProperties(const UObject* Object);

private:
	FObserve Observe;
};
}

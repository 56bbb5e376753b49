#include "StreamRunner.h"

namespace ZConstruct::Detail
{
/** Runs a stream for any FReferenceCollector. */
struct FCollectorVisitor
{
	void VisitSlot(void* Slot) const { Collector.ReportSlot(Slot, Referencer, nullptr); }
	void NoteElements(int32 /*Count*/) const {}
	EGarbageKeys GetGarbageKeyPolicy() const { return Collector.GetGarbageKeyPolicy(); }
	FReferenceCollector* GetCollector() const { return bRunsCallbacks ? &Collector : nullptr; }

	FReferenceCollector& Collector;
	const UObject* Referencer = nullptr;
	bool bRunsCallbacks = true;
};

bool HasGarbage(const FTokenStream& KeyStream, void* Key)
{
	bool bFound = false;
	const auto Test = [&](const UObject* Object, bool bClearable)
	{ bFound |= bClearable && GObjectHeap.IsGarbage(Object); };
	FReferenceObserver Observer(Test);
	FCollectorVisitor Visitor{Observer};
	RunStream(KeyStream, Key, Visitor);
	return bFound;
}

void RemoveEntriesWithGarbageKeys(const FToken& Token, void* Container)
{
	FScriptKeyedHelper Helper(static_cast<const FContainerProperty*>(Token.Property), Container);
	for (auto It = Helper.CreateIterator(); It; ++It)
	{
		if (HasGarbage(*Token.Element, Helper.GetEntry(*It).Key))
		{
			Helper.RemoveAt(*It);
		}
	}
}

static void AddTypesNamedBy(const FProperty* Property, TFunctionRef<void(const UObject*)> Add)
{
	if (const auto* Container = CastField<FContainerProperty>(Property))
	{
		AddTypesNamedBy(Container->GetFirstInner(), Add);
		AddTypesNamedBy(Container->GetSecondInner(), Add);
		return;
	}
	const auto AddMember = [&]<class TKind, class TMember>(TMember TKind::* Member)
	{
		if (const auto* Typed = CastField<TKind>(Property))
		{
			Add(Typed->*Member);
		}
	};
	AddMember(&FObjectPropertyBase::PropertyClass);
	AddMember(&FClassProperty::MetaClass);
	AddMember(&FSoftClassProperty::MetaClass);
	AddMember(&FInterfaceProperty::InterfaceClass);
	AddMember(&FStructProperty::Struct);
	AddMember(&FDelegateProperty::SignatureFunction);
	AddMember(&FMulticastDelegateProperty::SignatureFunction);
	AddMember(&FByteProperty::Enum);
	if (const auto* Enum = CastField<FEnumProperty>(Property))
	{
		Add(Enum->GetEnum());
	}
}

void AddTypeReferences(const UField* Type, FReferenceCollector& Collector)
{
	// A type that lost one of these could not even destroy its instances.
	Collector.AllowEliminatingReferences(false);
	const auto Add = [&](const UObject* Needed) { Collector.AddReferencedObject(Needed, Type); };
	Add(Type->Next);
	if (const auto* Struct = Cast<UStruct>(Type))
	{
		Add(Struct->GetSuperStruct());
		Add(Struct->Children);
		for (const FField* Field = Struct->ChildProperties; Field; Field = Field->Next)
		{
			AddTypesNamedBy(static_cast<const FProperty*>(Field), Add);
		}
	}
	if (const auto* Class = Cast<UClass>(Type))
	{
		Add(Class->GetDefaultObject(false));
		Add(Class->ClassWithin);
		for (const FImplementedInterface& Interface : Class->Interfaces)
		{
			Add(Interface.Class);
		}
	}
}

void RunCallback(const FToken& Token, void* Value, FReferenceCollector& Collector)
{
	const bool bWasAllowed = Collector.IsEliminatingReferencesAllowed();
	if (Token.Op == ETokenOp::StructCallback)
	{
		Token.StructCallback(Value, Collector);
	}
	else if (Token.Op == ETokenOp::ClassCallback)
	{
		auto* Object = static_cast<UObject*>(Value);
		Object->GetClass()->ClassAddReferencedObjects(Object, Collector);
	}
	else
	{
		AddTypeReferences(static_cast<const UField*>(Value), Collector);
	}
	Collector.AllowEliminatingReferences(bWasAllowed);
}

void FReferenceObserver::ObserveObject(const UObject* Object)
{
	FCollectorVisitor Visitor{*this, Object};
	RunStream(GetTokenStream(Object->GetClass()), const_cast<UObject*>(Object), Visitor);
	if (Object->GetOuter())
	{
		Observe(Object->GetOuter(), false);
	}
	Observe(Object->GetClass(), false);
}

void FReferenceObserver::ObserveProperties(const UObject* Object)
{
	FCollectorVisitor Visitor{*this, Object, false};
	RunStream(GetTokenStream(Object->GetClass()), const_cast<UObject*>(Object), Visitor);
}
}

using namespace ZConstruct::Detail;

void FReferenceCollector::ReportSlot(void* Slot, const UObject* Referencer, const FProperty* Property)
{
	UObject* const Original = LoadSlot(Slot);
	UObject* Object = Original;
	if (Object)
	{
		HandleObjectReference(Object, Referencer, Property);
	}
	if (Object != Original)
	{
		StoreSlot(Slot, Object);
	}
}

bool FReferenceCollector::ReportKey(const void* Slot, const UObject* Referencer, const FProperty* Property)
{
	UObject* Key = LoadSlot(Slot);
	if (Key && GetGarbageKeyPolicy() != EGarbageKeys::Visit && GObjectHeap.IsGarbage(Key))
	{
		return false;
	}
	ReportSlot(static_cast<void*>(&Key), Referencer, Property);
	return true;
}

void FReferenceCollector::AddPropertyReferences(const UStruct* Struct, void* Value, const UObject* Referencer)
{
	checkf(Struct && Value, "AddPropertyReferences needs a type and a value");
	const auto* Class = Cast<UClass>(Struct);
	// An object's own AddReferencedObjects is the likeliest caller, and must not be called back.
	FCollectorVisitor Visitor{*this, Referencer, !Class};
	RunStream(Class ? GetTokenStream(Class) : GetStructTokenStream(Struct), Value, Visitor);
}

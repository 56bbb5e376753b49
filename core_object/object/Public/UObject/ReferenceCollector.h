#pragma once

#include "Templates/SubclassOf.h"
#include "UObject/ObjectFwd.h"
#include "UObject/ObjectPtr.h"

class FScriptInterface;

namespace ZConstruct::Detail
{
struct FCollectorVisitor;

/** What becomes of an element of a set or map whose key refers to garbage. */
enum class EGarbageKeys : uint8
{
	Visit,
	Skip,
	Remove,
};

template <class T>
inline constexpr bool bIsObjectPointer = false;

// A class that is only forward-declared is taken on trust.
template <class T>
inline constexpr bool bIsObjectPointer<T*> = []
{
	if constexpr (requires { sizeof(T); })
	{
		return __is_base_of(UObject, T);
	}
	else
	{
		return __is_class(T);
	}
}();

template <class T>
inline constexpr bool bIsObjectPointer<TObjectPtr<T>> = true;

template <class T>
inline constexpr bool bIsObjectPointer<TSubclassOf<T>> = true;

template <class T>
concept CObjectPointer = bIsObjectPointer<std::remove_cv_t<T>>;
}

/**
 * Receives the references that are not properties, in AddReferencedObjects and AddStructReferencedObjects. Each keeps
 * its object alive. One to garbage is nulled, and an element whose key is garbage is removed from its set or map.
 *
 * Those functions run on the game thread, perhaps several times in a collection, and must not create objects.
 */
class COREUOBJECT_API FReferenceCollector
{
public:
	UE_NONCOPYABLE(FReferenceCollector)
	FReferenceCollector() = default;
	virtual ~FReferenceCollector() = default;

	/** A T*, TObjectPtr or TSubclassOf. */
	template <ZConstruct::Detail::CObjectPointer T>
	void AddReferencedObject(T& Object, const UObject* Referencer = nullptr, const FProperty* Property = nullptr)
	{
		static_assert(!std::is_const_v<T>, "the collector nulls references to garbage, so the pointer cannot be const");
		ReportSlot(static_cast<void*>(&Object), Referencer, Property);
	}
	void AddReferencedObject(
		FScriptInterface& Interface, const UObject* Referencer = nullptr, const FProperty* Property = nullptr)
	{
		ReportSlot(&Interface, Referencer, Property);
	}

	/** Any sequence of such pointers, a TSet of them, or a TMap with them as its keys, its values or both. */
	template <class TContainer>
	void AddReferencedObjects(
		TContainer& Objects, const UObject* Referencer = nullptr, const FProperty* Property = nullptr)
	{
		if constexpr (requires { Objects.Compact(); })
		{
			for (auto It = Objects.CreateIterator(); It; ++It)
			{
				if (!ReportEntry(*It, Referencer, Property) && GarbageKeys == ZConstruct::Detail::EGarbageKeys::Remove)
				{
					It.RemoveCurrent();
				}
			}
		}
		else
		{
			for (auto& Object : Objects)
			{
				AddReferencedObject(Object, Referencer, Property);
			}
		}
	}

	/** The same as the two above. */
	void AddStableReference(auto* Object) { AddReferencedObject(*Object); }
	void AddStableReferenceArray(auto* Objects) { AddReferencedObjects(*Objects); }
	void AddStableReferenceSet(auto* Objects) { AddReferencedObjects(*Objects); }
	void AddStableReferenceMap(auto* Objects) { AddReferencedObjects(*Objects); }

	/** All that one value of a reflected struct holds, its AddStructReferencedObjects included. */
	void AddPropertyReferences(const UStruct* Struct, void* Value, const UObject* Referencer = nullptr);
	void AddPropertyReferencesWithStructARO(const UStruct* Struct, void* Value, const UObject* Referencer = nullptr)
	{
		AddPropertyReferences(Struct, Value, Referencer);
	}

	/** With false, what the running function reports from now on keeps even garbage alive, and is never nulled. */
	void AllowEliminatingReferences(bool bAllow) { bAllowEliminating = bAllow; }
	bool IsEliminatingReferencesAllowed() const { return bAllowEliminating; }

	/** Metadata only. They are here for subclasses written for Unreal to override. */
	virtual bool IsIgnoringArchetypeRef() const { return false; }
	virtual bool IsIgnoringTransient() const { return false; }

protected:
	/** Called for each reference that is not null. It may change any but a key. */
	virtual void HandleObjectReference(UObject*& Object, const UObject* Referencer, const FProperty* Property) = 0;

	ZConstruct::Detail::EGarbageKeys GetGarbageKeyPolicy() const
	{
		return bAllowEliminating ? GarbageKeys : ZConstruct::Detail::EGarbageKeys::Visit;
	}

	ZConstruct::Detail::EGarbageKeys GarbageKeys = ZConstruct::Detail::EGarbageKeys::Visit;

private:
	friend struct ZConstruct::Detail::FCollectorVisitor;

	void ReportSlot(void* Slot, const UObject* Referencer, const FProperty* Property);

	/** These two are false if the key is garbage, and then report nothing. */
	bool ReportKey(const void* Slot, const UObject* Referencer, const FProperty* Property);

	template <class TEntry>
	bool ReportEntry(TEntry& Entry, const UObject* Referencer, const FProperty* Property)
	{
		using ZConstruct::Detail::CObjectPointer;
		if constexpr (CObjectPointer<TEntry>)
		{
			return ReportKey(static_cast<const void*>(&Entry), Referencer, Property);
		}
		else
		{
			static_assert(CObjectPointer<decltype(Entry.Key)> || CObjectPointer<decltype(Entry.Value)>,
				"neither the keys nor the values are object pointers");
			if constexpr (CObjectPointer<decltype(Entry.Key)>)
			{
				if (!ReportEntry(Entry.Key, Referencer, Property))
				{
					return false;
				}
			}
			if constexpr (CObjectPointer<decltype(Entry.Value)>)
			{
				AddReferencedObject(Entry.Value, Referencer, Property);
			}
			return true;
		}
	}

	bool bAllowEliminating = true;
};

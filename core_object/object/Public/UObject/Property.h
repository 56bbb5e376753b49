#pragma once

#include "UObject/Field.h"
#include "UObject/GeneratedTables.h"
#include "UObject/PropertyPortFlags.h"

/** The ways in which a value can refer to objects. */
enum class EPropertyObjectReferenceType : uint8
{
	None = 0,
	Strong = 1, // Object, class and interface pointers, and structs with AddStructReferencedObjects.
	Weak = 2, // Weak pointers and delegates.
	Soft = 4,
};
ENUM_CLASS_FLAGS(EPropertyObjectReferenceType)

namespace ZConstruct::Detail
{
struct FPropertyAccess;

/** What a concrete property passes to its bases. */
struct FPropertyInit
{
	EPropertyKind Kind;
	FFieldClass* Class;
	FFieldVariant Owner;
	FName Name;
};
}

/** For a class of property that can be made: `new FIntProperty(Owner, Name)`. */
#define ZC_PROPERTY_BODY(Type, ...) \
	ZC_FIELD_BODY(Type, __VA_ARGS__) \
	Type(FFieldVariant InOwner, FName InName, EObjectFlags InObjectFlags = RF_NoFlags);

/**
 * Describes a member or a parameter, and works on its values without their C++ type.
 *
 * A function ending in _InContainer takes the address of the object, struct or call frame that has the member. The
 * others take the address of the value. "Single" means one element of a static array, and "Complete" all of it.
 *
 * To make one at run time: construct it, set its flags, offset and what its kind leaves open, then call Link.
 */
class COREUOBJECT_API FProperty : public FField
{
	ZC_FIELD_BODY(FProperty, FField)

public:
	/** A new, unlinked property of the class that goes with the kind. */
	static FProperty* Create(EPropertyKind InKind, FFieldVariant InOwner, FName InName);

	/** Works out the size, the alignment and the computed flags. The types that it names must be constructed. */
	void Link();

	EPropertyKind GetKind() const { return Kind; }

	/**
	 * The type as C++ spells it, without the bounds of a static array. With ExtendedType, a container's <...> go there.
	 */
	FString GetCPPType(FString* ExtendedType = nullptr, uint32 ExportFlags = 0) const;
	FString GetNameCPP() const;
	FName GetID() const { return GetClass()->GetFName(); }

	/** Whether the values of both have one type, so that either property can work on them. Ignores ArrayDim. */
	bool SameType(const FProperty* Other) const;

	EPropertyFlags GetPropertyFlags() const { return PropertyFlags; }
	void SetPropertyFlags(EPropertyFlags Flags) { PropertyFlags |= Flags; }
	void ClearPropertyFlags(EPropertyFlags Flags) { PropertyFlags &= ~Flags; }
	bool HasAnyPropertyFlags(uint64 Flags) const { return (PropertyFlags & Flags) != 0; }
	bool HasAllPropertyFlags(uint64 Flags) const { return (PropertyFlags & Flags) == Flags; }
	bool IsEditorOnlyProperty() const { return HasAnyPropertyFlags(CPF_EditorOnly); }

	/** Whether a value can hold an instanced object, or a reference of the given types, at any depth. */
	bool ContainsInstancedObjectProperty() const
	{
		return HasAnyPropertyFlags(CPF_InstancedReference | CPF_ContainsInstancedReference);
	}
	bool ContainsObjectReference(EPropertyObjectReferenceType Types = EPropertyObjectReferenceType::Strong) const
	{
		return EnumHasAnyFlags(References, Types);
	}
	bool ContainsWeakObjectReference() const { return ContainsObjectReference(EPropertyObjectReferenceType::Weak); }

	/** The outermost container that this is an element of, or else this property. */
	FProperty* GetOwnerProperty() const;

	int32 GetOffset_ForInternal() const { return Offset; }
	int32 GetOffset_ForUFunction() const { return Offset; }
	int32 GetOffset_ForGC() const { return Offset; }
	void SetOffset_Internal(int32 NewOffset) { Offset = NewOffset; }
	int32 GetElementSize() const { return ElementSize; }
	int32 GetSize() const { return ArrayDim * ElementSize; }
	int32 GetMinAlignment() const { return 1 << AlignmentShift; }

	template <class T>
	T* ContainerPtrToValuePtr(void* Container, int32 ArrayIndex = 0) const
	{
		if (ArrayIndex != 0)
		{
			ZConstruct::Detail::CheckIndex(ArrayIndex, ArrayDim);
		}
		void* Value = static_cast<uint8*>(Container) + Offset + ArrayIndex * ElementSize;
		return static_cast<T*>(Value);
	}

	template <class T>
	const T* ContainerPtrToValuePtr(const void* Container, int32 ArrayIndex = 0) const
	{
		return ContainerPtrToValuePtr<T>(const_cast<void*>(Container), ArrayIndex);
	}

	/** Construct a complete value in raw memory, and destroy one. */
	void InitializeValue(void* Dest) const { InitializeValues(Dest, ArrayDim); }
	void DestroyValue(void* Dest) const { DestroyValues(Dest, ArrayDim); }
	void InitializeValue_InContainer(void* Container) const { InitializeValue(ValueIn(Container)); }
	void DestroyValue_InContainer(void* Container) const { DestroyValue(ValueIn(Container)); }

	/** The same for Count adjacent single values. */
	void InitializeValues(void* Dest, int32 Count) const;
	void DestroyValues(void* Dest, int32 Count) const;

	/** A complete value on the heap. */
	[[nodiscard]] void* AllocateAndInitializeValue() const;
	void DestroyAndFreeValue(void* Value) const;

	/** Returns a single value to what InitializeValue gives. */
	void ClearValue(void* Value) const;
	void ClearValue_InContainer(void* Container, int32 ArrayIndex = 0) const
	{
		ClearValue(ValueIn(Container, ArrayIndex));
	}

	/** False for a move-only struct and for a container of them. Copying one ends the program, naming the property. */
	bool IsCopyable() const { return bCopyable; }

	/** These assign to constructed values. */
	void CopyValues(void* Dest, const void* Source, int32 Count) const;
	void CopySingleValue(void* Dest, const void* Source) const { CopyValues(Dest, Source, 1); }
	void CopyCompleteValue(void* Dest, const void* Source) const { CopyValues(Dest, Source, ArrayDim); }
	void CopyCompleteValue_InContainer(void* Dest, const void* Source) const
	{
		CopyCompleteValue(ValueIn(Dest), ValueIn(Source));
	}

	/** Moves a single value into raw memory. Source is raw memory afterwards. */
	void RelocateSingleValue(void* Dest, void* Source) const;
	bool IsTriviallyRelocatable() const { return bTriviallyRelocatable; }

	/** Moves one constructed single value over another. Source is left as InitializeValue would make it. */
	void MoveSingleValue(void* Dest, void* Source) const;

	/** Whether two single values are the same. A null B stands for a newly initialized value. */
	bool Identical(const void* A, const void* B, uint32 PortFlags = PPF_None) const;
	bool Identical_InContainer(const void* A, const void* B, int32 ArrayIndex = 0, uint32 PortFlags = PPF_None) const
	{
		return Identical(ValueIn(A, ArrayIndex), B ? ValueIn(B, ArrayIndex) : nullptr, PortFlags);
	}

	/** As Identical, for Count adjacent single values. Pass ArrayDim to compare complete ones. */
	bool IdenticalValues(const void* A, const void* B, int32 Count, uint32 PortFlags = PPF_None) const;

	/** GetTypeHash of a single value. Ends the program, naming the property, without CPF_HasGetValueTypeHash. */
	uint32 GetValueTypeHash(const void* Value) const;

	/** Whether the UPROPERTY names a Getter or a Setter. */
	bool HasGetter() const { return Extras && Extras->Getter; }
	bool HasSetter() const { return Extras && Extras->Setter; }
	bool HasSetterOrGetter() const { return HasGetter() || HasSetter(); }

	/** Copy a complete value out or in, through the getter or setter if there is one. A one-bit field's is a bool. */
	void GetValue_InContainer(const void* Container, void* OutValue) const;
	void SetValue_InContainer(void* Container, const void* Value) const;
	void CallGetter(const void* Container, void* OutValue) const { GetValue_InContainer(Container, OutValue); }
	void CallSetter(void* Container, const void* Value) const { SetValue_InContainer(Container, Value); }

	/** The same for one element of a static array. */
	void GetSingleValue_InContainer(const void* Container, void* OutValue, int32 ArrayIndex) const;
	void SetSingleValue_InContainer(void* Container, const void* Value, int32 ArrayIndex) const;

	/** Appends the text of a single value. A struct leaves out the members that equal Default's, if that is given. */
	void ExportTextItem_Direct(FString& Out, const void* Value, const void* Default = nullptr,
		UObject* Parent = nullptr, int32 PortFlags = PPF_None, UObject* ExportRootScope = nullptr) const;

	/** The same for the value in a container, through its getter. Default is still the address of a value. */
	void ExportTextItem_InContainer(FString& Out, const void* Container, const void* Default = nullptr,
		UObject* Parent = nullptr, int32 PortFlags = PPF_None, UObject* ExportRootScope = nullptr) const;

	/** As ExportTextItem, but these append nothing, and return false, if Delta is another value identical to this. */
	bool ExportText_Direct(FString& Out, const void* Value, const void* Delta, UObject* Parent, int32 PortFlags,
		UObject* ExportRootScope = nullptr) const;
	bool ExportText_InContainer(int32 ArrayIndex, FString& Out, const void* Container, const void* DeltaContainer,
		UObject* Parent, int32 PortFlags, UObject* ExportRootScope = nullptr) const;

	/**
	 * Reads a single value, and returns where its text ended. Without PPF_Delimited, only spaces may follow it.
	 * On bad text it returns null, leaves the value as it was, and writes the place and cause to Errors, or to the log.
	 * The members of a struct that the text does not name keep their values. Object paths may be relative to Owner.
	 */
	const TCHAR* ImportText_Direct(const TCHAR* Buffer, void* Value, UObject* OwnerObject = nullptr,
		int32 PortFlags = PPF_None, FOutputDevice* Errors = nullptr) const;

	/** The same for the value in a container, through its setter. */
	const TCHAR* ImportText_InContainer(const TCHAR* Buffer, void* Container, UObject* OwnerObject = nullptr,
		int32 PortFlags = PPF_None, FOutputDevice* Errors = nullptr) const;

	/** Saves or loads a single value, in the form of tagged properties. A struct leaves out what equals Default. */
	void SerializeItem(FArchive& Archive, void* Value, const void* Default = nullptr) const;

	/** SerializeItem for each element of the value in a container, or for the one at ArrayIndex. */
	void SerializeBinProperty(FArchive& Archive, void* Container, int32 ArrayIndex = INDEX_NONE) const
	{
		for (int32 Index = 0; Index < ArrayDim; ++Index)
		{
			if (ArrayIndex == INDEX_NONE || ArrayIndex == Index)
			{
				SerializeItem(Archive, ValueIn(Container, Index));
			}
		}
	}

	/** The older names of ExportTextItem_Direct and ImportText_Direct. */
	void ExportTextItem(FString& Out, const void* Value, const void* Default, UObject* Parent, int32 PortFlags,
		UObject* ExportRootScope = nullptr) const
	{
		ExportTextItem_Direct(Out, Value, Default, Parent, PortFlags, ExportRootScope);
	}
	const TCHAR* ImportText(
		const TCHAR* Buffer, void* Value, int32 PortFlags, UObject* OwnerObject, FOutputDevice* Errors = nullptr) const
	{
		return ImportText_Direct(Buffer, Value, OwnerObject, PortFlags, Errors);
	}

	EPropertyFlags PropertyFlags = CPF_None;

	/** The next of all the owner's properties, inherited ones included. See UStruct::PropertyLink. */
	FProperty* PropertyLinkNext = nullptr;
	FName RepNotifyFunc;

	/** The length of a static array, or 1. */
	int32 ArrayDim = 1;

	/** The size of a single value. Link sets it. */
	int32 ElementSize = 0;

	/** For a Replicated property, its place in UClass::ClassReps. */
	uint16 RepIndex = 0;

protected:
	explicit FProperty(const ZConstruct::Detail::FPropertyInit& Init)
		: FField(Init.Class, Init.Owner, Init.Name)
		, Kind(Init.Kind)
	{
	}

	/** What LinkInternal finds out about a single value. */
	struct FValueTraits
	{
		int32 Size = 0;
		int32 Alignment = 1;
		EPropertyFlags ComputedFlags = CPF_None;
		bool bTriviallyRelocatable = true;
		bool bCopyable = true;
	};

	// Each works on a single value, and is not called where the traits say that plain bytes will do.
	virtual FValueTraits LinkInternal() = 0;
	virtual void InitializeInternal(void* /*Dest*/) const {}
	virtual void DestroyInternal(void* /*Value*/) const {}
	virtual void CopyInternal(void* /*Dest*/, const void* /*Source*/) const {}
	virtual void RelocateInternal(void* Dest, void* Source) const;
	virtual bool IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const = 0;
	virtual uint32 HashInternal(const void* Value) const;

private:
	friend struct ZConstruct::Detail::FPropertyAccess;

	void* ValueIn(const void* Container, int32 ArrayIndex = 0) const
	{
		return ContainerPtrToValuePtr<void>(const_cast<void*>(Container), ArrayIndex);
	}

	const ZConstruct::Detail::FPropertyExtras* Extras = nullptr;
	int32 Offset = 0;
	EPropertyKind Kind;
	uint8 AlignmentShift = 0;
	EPropertyObjectReferenceType References = EPropertyObjectReferenceType::None;
	bool bTriviallyRelocatable : 1 = true;
	bool bCopyable : 1 = true;
	bool bLinked : 1 = false;
};

using UProperty = FProperty;

/** Owns one complete value of a property's type, initialized. It is hidden from the garbage collector. */
class COREUOBJECT_API FScopedPropertyValue
{
public:
	UE_NONCOPYABLE(FScopedPropertyValue)
	explicit FScopedPropertyValue(const FProperty* InProperty)
		: FScopedPropertyValue(InProperty, InProperty->ArrayDim)
	{
	}

	/** Owns InCount single values instead. */
	FScopedPropertyValue(const FProperty* InProperty, int32 InCount);
	~FScopedPropertyValue();

	void* Get() const { return Value; }

private:
	const FProperty* Property;
	int32 Count;
	void* Value;
	alignas(16) uint8 Inline[64];
};

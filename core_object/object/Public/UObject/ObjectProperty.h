#pragma once

#include "UObject/ScriptInterface.h"
#include "UObject/SoftObjectPtr.h"
#include "UObject/TypedProperty.h"

/**
 * The class that a property names. It reads as a UClass*.
 * One that the header only declared is looked up by name, and is null while no module defines it.
 */
class COREUOBJECT_API FPropertyClassRef
{
public:
	FPropertyClassRef(UClass* InClass = nullptr)
		: Class(InClass)
	{
	}

	/** CppName must outlive the property. */
	static FPropertyClassRef ByName(const TCHAR* CppName);

	UClass* Get() const { return LIKELY(Class) ? Class : FindByName(); }
	operator UClass*() const { return Get(); }
	UClass* operator->() const { return Get(); }

	bool IsByName() const { return Name != nullptr; }

	/** With its prefix, whether or not the class exists. */
	FString GetCPPName() const;
	bool IsSameAs(const FPropertyClassRef& Other) const;

private:
	UClass* FindByName() const;

	UClass* Class;
	const TCHAR* Name = nullptr;
};

/** Any property that refers to one object: strong, weak or soft. */
class COREUOBJECT_API FObjectPropertyBase : public FProperty
{
	ZC_FIELD_BODY(FObjectPropertyBase, FProperty)

public:
	/** Whether the property may hold Object. It may always hold null. Ask before storing what came from outside. */
	bool AllowsObject(const UObject* Object) const;

	/** Null for a weak pointer whose object is gone, and for a soft one whose object is not in memory. */
	UObject* GetObjectPropertyValue(const void* Value) const;
	UObject* GetObjectPropertyValue_InContainer(const void* Container, int32 ArrayIndex = 0) const
	{
		return GetObjectPropertyValue(ContainerPtrToValuePtr<void>(Container, ArrayIndex));
	}

	/** The same, but a soft pointer loads its object. */
	UObject* LoadObjectPropertyValue(const void* Value) const
	{
		return HasAnyCastFlags(CASTCLASS_FSoftObjectProperty)
			? static_cast<const FSoftObjectPtr*>(Value)->LoadSynchronous()
			: GetObjectPropertyValue(Value);
	}
	UObject* LoadObjectPropertyValue_InContainer(const void* Container, int32 ArrayIndex = 0) const
	{
		return LoadObjectPropertyValue(ContainerPtrToValuePtr<void>(Container, ArrayIndex));
	}

	/** These end the program, naming the property and the object, unless AllowsObject. */
	void SetObjectPropertyValue(void* Dest, UObject* Object) const;
	void SetObjectPropertyValue_InContainer(void* Container, UObject* Object, int32 ArrayIndex = 0) const
	{
		SetObjectPropertyValue(ContainerPtrToValuePtr<void>(Container, ArrayIndex), Object);
	}

	void SetPropertyClass(UClass* Class) { PropertyClass = Class; }

	/** The class of the objects that it holds. For a property that holds classes, that is UClass. */
	FPropertyClassRef PropertyClass;
};

/** A TObjectPtr, which has CPF_TObjectPtr, or a raw pointer. */
class COREUOBJECT_API FObjectProperty : public TProperty<TObjectPtr<UObject>, FObjectPropertyBase>
{
	ZC_PROPERTY_BODY(FObjectProperty, TProperty<TObjectPtr<UObject>, FObjectPropertyBase>)

protected:
	bool IdenticalInternal(const void* A, const void* B, uint32 PortFlags) const override;
};

/** A TSubclassOf, which has CPF_UObjectWrapper, or another pointer to a class. */
class COREUOBJECT_API FClassProperty : public FObjectProperty
{
	ZC_PROPERTY_BODY(FClassProperty, FObjectProperty)

public:
	void SetMetaClass(UClass* Class) { MetaClass = Class; }

	/** The class that values must derive from. */
	FPropertyClassRef MetaClass;
};

/** A TWeakObjectPtr. */
class COREUOBJECT_API FWeakObjectProperty : public TProperty<FWeakObjectPtr, FObjectPropertyBase>
{
	ZC_PROPERTY_BODY(FWeakObjectProperty, TProperty<FWeakObjectPtr, FObjectPropertyBase>)
};

/** A TSoftObjectPtr. */
class COREUOBJECT_API FSoftObjectProperty : public TProperty<FSoftObjectPtr, FObjectPropertyBase>
{
	ZC_PROPERTY_BODY(FSoftObjectProperty, TProperty<FSoftObjectPtr, FObjectPropertyBase>)
};

/** A TSoftClassPtr. */
class COREUOBJECT_API FSoftClassProperty : public FSoftObjectProperty
{
	ZC_PROPERTY_BODY(FSoftClassProperty, FSoftObjectProperty)

public:
	void SetMetaClass(UClass* Class) { MetaClass = Class; }

	/** The class that values must derive from. */
	FPropertyClassRef MetaClass;
};

/** A TScriptInterface. */
class COREUOBJECT_API FInterfaceProperty : public TProperty<FScriptInterface, FProperty>
{
	ZC_PROPERTY_BODY(FInterfaceProperty, TProperty<FScriptInterface, FProperty>)

public:
	/** Whether Object is null or implements the interface. */
	bool AllowsObject(const UObject* Object) const;

	UObject* GetObjectPropertyValue(const void* Value) const { return GetPropertyValue(Value).GetObject(); }

	/** Stores Object and the address of its interface. Ends the program unless AllowsObject. */
	void SetObjectPropertyValue(void* Dest, UObject* Object) const;

	void SetInterfaceClass(UClass* Class) { InterfaceClass = Class; }

	/** The U class of the pair. */
	FPropertyClassRef InterfaceClass;
};

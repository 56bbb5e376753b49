#pragma once

#include "UObject/Object.h"

/** The base of the U half of an interface. UFoo carries the type; classes inherit IFoo. */
class COREUOBJECT_API UInterface : public UObject
{
	ZC_CLASS_BODY(UInterface, UObject, )

public:
	UInterface(const FObjectInitializer& /*Initializer*/ = FObjectInitializer::Get()) {}
};

/** The I half of UInterface. An interface need not inherit it. */
class COREUOBJECT_API IInterface
{
public:
	using UClassType = UInterface;

protected:
	virtual ~IInterface() = default;
};

#pragma once

#include "UObject/Object.h"

class UMetaData;

/** The outermost object of every path: /Script/Module for compiled-in types, /Game/... for content. */
class COREUOBJECT_API UPackage : public UObject
{
	ZC_CLASS_BODY(UPackage, UObject, )

public:
	/** The metadata of this package's objects. Made on first use. */
	UMetaData* GetMetaData();

private:
	TObjectPtr<UMetaData> MetaData;
};

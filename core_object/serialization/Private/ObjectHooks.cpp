#include "UObject/Object.h"
#include "UObject/ObjectSaveContext.h"

void UObject::PreSave(FObjectPreSaveContext) {}

void UObject::PostLoad() {}

void UObject::ConditionalPostLoad()
{
	if (HasAnyFlags(RF_NeedPostLoad))
	{
		ClearFlags(RF_NeedPostLoad);
		PostLoad();
	}
}

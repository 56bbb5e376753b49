#pragma once

#include "DetailsService.h"

namespace ZConstruct::Details
{
/** The functions that can be called on the object, each with its parameters as fields. */
FWebJson DescribeFunctions(FDetailsService& Service, UObject* Object);

/** Calls the request's "function" with its "arguments". On any error the function has not run. */
FWebResponse CallFromRequest(FDetailsService& Service, UObject* Object, const FWebRequest& Request);

TResult<UFunction*> FindCallable(const FDetailsService& Service, const UObject* Object, const FString& Name);

/** A 400 whose "field" says which field or parameter the error belongs beside. */
FWebResponse RefuseField(const FString& Path, const FString& Message);
}

#pragma once

#include "DetailsService.h"

namespace ZConstruct::Inspector
{
/** Keeps the objects that have each word of the request's "filter" in their name or their class's. */
DLLEXPORT void FilterObjects(TArray<UObject*>& Objects, const FWebRequest& Request);

/**
 * {"total", "offset", "objects"} for the request's "offset" and "limit", so that only what is in view gets an id.
 * With "find", an id, it adds that object's index as "found".
 */
DLLEXPORT FWebResponse AnswerWithPage(FDetailsService& Details, const TArray<UObject*>& Objects,
	const FWebRequest& Request, TFunctionRef<void(const UObject* Object, FWebJson& Row)> AddToRow);
}

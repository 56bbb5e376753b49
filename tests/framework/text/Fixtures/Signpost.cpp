#include "Signpost.h"

#include "Misc/UObjectToken.h"

EDataValidationResult USignpost::IsDataValid(FDataValidationContext& Context) const
{
	if (Lines.IsEmpty())
	{
		Context.AddMessage(EMessageSeverity::Error, INVTEXT("Nothing is written on"))
			->AddToken(FUObjectToken::Create(this));
		Context.AddWarning(INVTEXT("Nobody will stop"));
	}
	return CombineDataValidationResults(
		Super::IsDataValid(Context), Lines.IsEmpty() ? EDataValidationResult::Invalid : EDataValidationResult::Valid);
}

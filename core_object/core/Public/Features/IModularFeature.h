#pragma once

/** The base of an interface that modules offer each other through IModularFeatures. */
class IModularFeature
{
};

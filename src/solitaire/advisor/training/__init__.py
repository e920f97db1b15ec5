"""Making the advisor's weights by self-play. Playing needs none of this."""

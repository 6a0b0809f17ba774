"""Stock problems that leave figures to convention, retold in sentences that state them."""

# Model-written; not reviewed by a clinician.
name: Congenital hypothyroidism
synonyms: [Cretinism, Thyroid dysgenesis, Neonatal hypothyroidism, Congenital iodine deficiency syndrome]
icd10cm: E03.1
urgency: urgent
department: endocrinology
is_a: hypothyroidism
summary: >-
  A baby who seemed normal at birth and missed newborn screening becomes sleepy, floppy and constipated over the first
  weeks, with poor feeding, prolonged jaundice and a hoarse cry. There is a puffy face, large protruding tongue, wide
  fontanelles, dry cool skin and a distended abdomen with an umbilical hernia. Development is delayed. TSH is high and
  thyroxine low.
per_100k: 1.5
age: {newborn: 0.8, infant: 1, child: 0.04, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.64
course: [weeks, months]
findings:
  raised_tsh: 0.96
  low_t4: 0.95
  hypotonia: 0.72
  macroglossia: 0.68
  protruding_tongue: 0.48
  umbilical_bulge: 0.62
  constipation: 0.65
  poor_feeding: 0.68
  fatigue: 0.62
  jaundice: 0.52
  large_fontanelle: 0.52
  hoarseness: 0.42
  dry_skin: 0.48
  facial_swelling: 0.38
  coarse_facies: 0.28
  abdominal_distension: 0.38
  developmental_delay: 0.42
  hypothermia: 0.22
  abnormal_newborn_screen: 0.3
  home_birth: 0.2
  single_palmar_crease: 0.02
  hypersomnia: 0.4
  goitre: 0.1
settled_by: [TSH and free thyroxine]
treatments: [medication]

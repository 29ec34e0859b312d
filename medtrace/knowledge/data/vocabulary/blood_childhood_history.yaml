# Model-written; not reviewed by a clinician.
recurrent_thrombosis:
  name: Recurrent or unprovoked thrombosis
  kind: history
  background: 0.002
  hpo: HP:0004419
  parent: venous_thromboembolism
  synonyms: [recurrent thrombosis, recurrent DVT, recurrent blood clots, recurrent venous thromboembolism,
    unprovoked DVT, unprovoked thrombosis, multiple blood clots, recurrent pulmonary embolism,
    recurrent deep vein thrombosis, unprovoked pulmonary embolism]

asplenia:
  name: Asplenia
  kind: history
  background: 0.003
  hpo: HP:0001746
  synonyms: [splenectomy, asplenic, spleen removed, autosplenectomy, hyposplenism, atrophic spleen, spleen taken out,
    splenectomised, surgically absent spleen]

fava_beans:
  name: Fava beans or mothballs
  kind: history
  background: 0.0003
  synonyms: [fava beans, broad beans, falafel, mothballs, naphthalene]

pain_crises:
  name: Painful crises
  kind: history
  background: 0.001
  synonyms: [pain crisis, vaso occlusive, sickle crisis, recurrent bone pain episodes, vasoocclusive]

blood_transfusion:
  name: Blood transfusion
  kind: history
  background: 0.015
  synonyms: [transfusion, transfused, packed red cells, packed RBCs, units of blood, fresh frozen plasma,
    blood products, packed red blood cells]
  abbreviations: [PRBC, PRBCs, FFP]

chronic_transfusions:
  name: Regular transfusions
  kind: history
  background: 0.001
  parent: blood_transfusion
  synonyms: [transfusion dependent, frequent transfusions, chronic transfusions, monthly transfusions,
    transfusions every few weeks]

transfusion_reaction_history:
  name: Previous reaction to transfusion
  kind: history
  background: 0.0004
  parent: blood_transfusion
  synonyms: [anaphylaxis transfusion, anaphylactic transfusion, allergic reaction transfusion]

organ_transplant:
  name: Organ transplant
  kind: history
  background: 0.005
  parent: immunosuppression
  synonyms: [liver transplant, heart transplant, lung transplant, cardiac transplant, transplant recipient,
    pancreas transplant]

kidney_transplant:
  name: Kidney transplant
  kind: history
  background: 0.003
  parent: organ_transplant
  synonyms: [transplanted kidney, renal allograft, donor kidney]

stem_cell_transplant:
  name: Stem cell transplant
  kind: history
  background: 0.0012
  parent: immunosuppression
  synonyms: [marrow transplant, haematopoietic cell transplant, allogeneic transplant, cord blood transplant]
  abbreviations: [HSCT, BMT]

recurrent_infections:
  name: Recurrent infections
  kind: history
  background: 0.012
  hpo: HP:0002719
  synonyms: [frequent infections, repeated infections, recurrent bacterial infections, keeps getting infections,
    prone to infections]

recurrent_sinopulmonary_infections:
  name: Recurrent sinus and ear infections
  kind: history
  background: 0.004
  hpo: HP:0005425
  parent: recurrent_infections
  synonyms: [sinopulmonary infections, recurrent sinusitis otitis, recurrent otitis pneumonia]

recurrent_abscesses:
  name: Recurrent abscesses or skin infections
  kind: history
  background: 0.001
  parent: recurrent_infections
  synonyms: [recurrent abscesses, recurrent skin infections, recurrent boils, multiple skin abscesses,
    recurrent staphylococcal, recurrent furuncles, multiple skin infections, recurrent furunculosis]

recurrent_candidiasis:
  name: Persistent or recurrent candidiasis
  kind: history
  background: 0.003
  parent: recurrent_infections
  synonyms: [persistent candidiasis, recurrent thrush, persistent thrush, recurrent candida, recurrent candidiasis,
    recurrent fungal infections, chronic thrush, recurrent yeast infections]

recurrent_neisseria:
  name: Recurrent meningitis or Neisseria infection
  kind: history
  background: 0.0002
  hpo: HP:0005430
  parent: recurrent_infections
  synonyms: [recurrent Neisseria infection, recurrent meningococcal, recurrent meningitis, second episode meningitis,
    recurrent gonococcal]

catalase_positive_infections:
  name: Catalase-positive infections
  kind: history
  background: 0.0003
  synonyms: [catalase positive organisms, Serratia, Burkholderia]

delayed_cord_separation:
  name: Delayed cord separation
  kind: history
  background: 0.0002
  synonyms: [delayed umbilical separation, umbilical cord still attached, umbilical stump still attached,
    delayed cord detachment, cord not fallen off]

post_term_birth:
  name: Post-term birth
  kind: history
  background: 0.001
  synonyms: [born at 42 weeks, born at 43 weeks, postterm infant, postmature, born post term, born postdates]

low_birth_weight:
  name: Low birth weight
  kind: history
  background: 0.005
  hpo: HP:0001518
  synonyms: [small for gestational age, small for dates, born small for dates]
  abbreviations: [SGA, VLBW]

large_at_birth:
  name: Large at birth
  kind: history
  background: 0.002
  synonyms: [large for gestational age, high birth weight, macrosomic infant, macrosomic newborn, macrosomia at birth]
  abbreviations: [LGA]

maternal_diabetes:
  name: Mother with diabetes in pregnancy
  kind: history
  background: 0.002
  hpo: HP:0009800
  synonyms: [pregnancy complicated diabetes, mother gestational diabetes, infant of diabetic mother,
    born to diabetic mother, maternal gestational diabetes, maternal diabetes pregnancy]

older_mother:
  name: Advanced maternal age
  kind: history
  background: 0.003
  synonyms: [elderly primigravida]

prenatal_alcohol:
  name: Alcohol exposure before birth
  kind: history
  background: 0.0006
  hpo: HP:0034984
  synonyms: [prenatal alcohol, mother drank pregnancy, alcohol during pregnancy, maternal alcohol pregnancy,
    alcohol exposure in utero, fetal alcohol exposure]

prenatal_opioids:
  name: Drug exposure before birth
  kind: history
  background: 0.0005
  synonyms: [maternal opioid, maternal heroin, maternal drug use, maternal substance use, mother heroin pregnancy,
    mother methadone pregnancy, mother used drugs pregnancy, in utero opioid exposure, prenatal drug exposure]

maternal_infection:
  name: Mother ill during pregnancy
  kind: history
  background: 0.001
  synonyms: [mother rash pregnancy, mother fever pregnancy, flu like illness pregnancy, maternal infection,
    maternal fever, mother febrile pregnancy, mother rash trimester, mother fever trimester]

rh_negative_mother:
  name: Mother Rh negative, group O or sensitised
  kind: history
  background: 0.001
  synonyms: [blood group incompatibility with the mother, mother Rh negative, mother blood type O, mother blood group O,
    anti D antibodies, Rh sensitised, Rh alloimmunisation]

home_birth:
  name: Home birth or no vitamin K at birth
  kind: history
  background: 0.001
  synonyms: [home birth, born at home, delivered at home, refused vitamin K, declined vitamin K, not receive vitamin K,
    no vitamin K injection, no vitamin K shot]

instrumental_birth:
  name: Instrumental or difficult birth
  kind: history
  background: 0.002
  synonyms: [vacuum extraction, forceps delivery, ventouse, difficult delivery, traumatic delivery, vacuum delivery,
    vacuum assisted delivery, vacuum assisted birth, forceps assisted birth]

born_by_caesarean:
  name: Born by caesarean
  kind: history
  background: 0.004
  synonyms: [born via cesarean, born C section, newborn cesarean, infant delivered cesarean]

birth_asphyxia:
  name: Birth asphyxia
  kind: history
  background: 0.001
  synonyms: [low Apgar, perinatal asphyxia, perinatal hypoxia, resuscitation at birth, cord blood acidosis, poor Apgar,
    neonatal asphyxia]

breastfed:
  name: Breastfed
  kind: history
  background: 0.008
  synonyms: [exclusively breastfed, exclusive breastfeeding, breast milk, breast fed infant, breast fed baby,
    exclusively breast fed]

formula_fed:
  name: Formula fed
  kind: history
  background: 0.005
  synonyms: [formula feeding, bottle fed, infant formula, takes formula, cow milk formula]

excess_cow_milk:
  name: Cow's milk as a main food
  kind: history
  background: 0.001
  synonyms: [diet high in cow's milk, drinks cow milk, drinks whole milk, ounces whole milk, ounces cow milk,
    mostly milk, excessive milk intake]

after_weaning:
  name: Onset with fruit or weaning
  kind: history
  background: 0.0004
  synonyms: [introduction fruit, started fruit juice, after fruit juice, introduction solid foods, started solid foods,
    pureed fruits, weaned from breast milk, weaned onto solids]

intellectual_disability:
  name: Intellectual disability or special education
  kind: history
  background: 0.008
  hpo: HP:0001249
  synonyms: [intellectual disability, mental retardation, low IQ, special education, cognitive delay,
    intellectual impairment]

fasting_trigger:
  name: Fasting or missed meals
  kind: history
  background: 0.008
  synonyms: [brought on by fasting, prolonged fasting, skipped meals, missed feeding, missed meals,
    after period of fasting]

inconsistent_history:
  name: Doubtful or unexplained account of an injury
  kind: history
  background: 0.001
  synonyms: [story does not fit the injury, inconsistent explanation, changing story, conflicting accounts,
    rolled off couch, fell off changing table, unexplained injury, rolled off sofa, history inconsistent with injury,
    mechanism inconsistent with injury, baby rolled off bed, infant rolled off bed]

new_caregiver:
  name: Non-parent carer or child protection involvement
  kind: history
  background: 0.003
  synonyms: [left with another carer, babysitter, stepfather, child protective services, mother's new boyfriend,
    care of mother's boyfriend, alone with mother's boyfriend]

consanguinity:
  name: Consanguinity
  kind: history
  background: 0.002
  synonyms: [consanguineous, parents are cousins, parents first cousins, married first cousin, parents blood relatives,
    cousin marriage]
  denials: [nonconsanguineous, unrelated parents]

family_similar_illness:
  name: Relatives with the same complaint
  kind: history
  background: 0.03
  synonyms: [runs in family, family history similar, father same condition, mother same condition,
    mother similar symptoms, father similar symptoms, brother similar symptoms, sister similar symptoms,
    cousin similar symptoms, relatives similar symptoms, mother similar condition, father similar condition,
    brother similar condition, sister similar condition, mother similar problems, father similar problems,
    brother similar problems, uncle similar symptoms]

affected_male_relatives:
  name: Male relative on the mother's side
  kind: history
  background: 0.003
  synonyms: [affected males on the mother's side, maternal uncle, maternal male cousin, X linked,
    uncle on mother's side]

sibling_early_death:
  name: Relative who died in childhood
  kind: history
  background: 0.001
  synonyms: [died in infancy, brother died infant, sister died infant, died in childhood, died as a baby,
    sibling died infant, sibling died young]

family_bleeding:
  name: Family history of bleeding
  kind: history
  background: 0.003
  family_of: bleeding_tendency

family_anaemia:
  name: Family history of anaemia
  kind: history
  background: 0.005
  family_of: low_haemoglobin

family_splenectomy:
  name: Family history of splenectomy
  kind: history
  background: 0.0004
  family_of: asplenia

family_sickle_cell:
  name: Family history of sickle cell disease
  kind: history
  background: 0.001
  family_of: sickle_cell_disease

family_cancer:
  name: Family history of cancer
  kind: history
  background: 0.1
  family_of: cancer

family_diabetes:
  name: Family history of diabetes
  kind: history
  background: 0.08
  family_of: diabetes

family_hypertension:
  name: Family history of hypertension
  kind: history
  background: 0.08
  family_of: hypertension

family_hyperlipidaemia:
  name: Family history of high cholesterol
  kind: history
  background: 0.02
  family_of: hyperlipidaemia

family_stroke:
  name: Family history of stroke
  kind: history
  background: 0.02
  family_of: previous_stroke

family_dementia:
  name: Family history of dementia
  kind: history
  background: 0.01
  family_of: dementia

family_kidney_disease:
  name: Family history of kidney disease
  kind: history
  background: 0.006
  family_of: chronic_kidney_disease

family_liver_disease:
  name: Family history of liver disease
  kind: history
  background: 0.004
  family_of: liver_disease

family_seizures:
  name: Family history of seizures
  kind: history
  background: 0.006
  family_of: seizure

family_tremor:
  name: Family history of tremor
  kind: history
  background: 0.002
  family_of: tremor

family_intellectual_disability:
  name: Family history of intellectual disability
  kind: history
  background: 0.002
  family_of: intellectual_disability

family_short_stature:
  name: Family history of short stature
  kind: history
  background: 0.002
  family_of: short_stature

family_recurrent_infections:
  name: Family history of recurrent infections
  kind: history
  background: 0.0006
  family_of: recurrent_infections

family_angioedema:
  name: Family history of angioedema
  kind: history
  background: 0.0003
  family_of: angioedema

family_connective_tissue_disease:
  name: Family history of autoimmune rheumatic disease
  kind: history
  background: 0.01
  family_of: connective_tissue_disease

found_dead_in_cot:
  name: Found lifeless in the cot
  kind: history
  background: 0.0002
  synonyms: [found dead crib, found unresponsive crib, dead in cot, not breathing crib, lifeless in crib]

unsafe_sleep:
  name: Unsafe infant sleep
  kind: history
  background: 0.0004
  synonyms: [co sleeping, soft bedding, infant sleeps prone, put to sleep prone, baby sleeps on stomach, cosleeping]

family_breast_cancer:
  name: Family history of breast cancer
  kind: history
  background: 0.02
  parent: family_cancer
  family_of: dx.breast_cancer

family_ovarian_cancer:
  name: Family history of ovarian cancer
  kind: history
  background: 0.004
  parent: family_cancer
  family_of: dx.ovarian_cancer

family_colon_cancer:
  name: Family history of bowel cancer
  kind: history
  background: 0.02
  parent: family_cancer
  family_of: dx.colorectal_cancer
